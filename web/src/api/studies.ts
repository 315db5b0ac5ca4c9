import { api, unwrap } from "./client";
import { jsonLines, type LabJob } from "./lab";
import type { LabLineStudyResults, StudyRequest } from "./types";

export const listStudies = (signal: AbortSignal) => unwrap(api.GET("/api/v1/lab/studies", { signal }));

export function studyJob(body: StudyRequest): LabJob<LabLineStudyResults> {
  return (signal) => jsonLines(api.POST("/api/v1/lab/studies", { body, signal, parseAs: "stream" }));
}
