import type { ComponentChildren } from "preact";
import { pick, seededRandom } from "../../model/looks/random";
import * as m from "./motifs";

// Our own drawings. Most recall the clan's mon; where clans shared one, they are varied to tell them apart.
export const historicalCrests = new Map<string, ComponentChildren>(
  Object.entries({
    Kakizaki: m.ringed(m.fourDiamonds),
    Tsugaru: m.peony,
    Nanbu: m.crane,
    Kasai: m.oak(3),
    Akita: m.ringed(m.fan),
    Date: m.ringed(m.turn(90, m.bars(3, 78))),
    Mogami: m.octagon(m.bars(2, 76)),
    Yūki: m.ringed(m.tomoe(3)),
    Ashina: m.ringed(m.bars(3, 78)),
    Uesugi: m.bamboo(m.sparrows),
    Satake: m.fan,
    Utsunomiya: m.tomoe(3),
    Satomi: m.bars(2, 66),
    Hōjō: m.scales,
    Takeda: m.fourDiamonds,
    Hatakeyama: m.hexagon(m.bars(2, 72)),
    Jinbō: m.ringed(m.turn(90, m.bars(2))),
    Anegakōji: m.sunRays(8),
    Kiso: m.gentian,
    Imagawa: m.layer(
      m.shape("M-34-8Q-34-30 0-30T34-8V0H-34Z"),
      ...[-30, -18, -6, 6, 18, 30].map((x) => m.shape(`M${x - 4}-1h8v26h-8Z`)),
      m.cut(m.dot(7, -15)),
    ),
    Honganji: m.wisteria,
    Asakura: m.trio(m.melon(4)),
    Saitō: m.wave,
    Tokugawa: m.ringed(m.hollyhock),
    Oda: m.melon(5),
    Kitabatake: m.flower(4),
    Azai: m.trio(m.hexagon(m.flower(4))),
    Rokkaku: m.turn(45, m.fourEyes),
    Isshiki: m.ringed(m.bars(1)),
    Hatano: m.ringed(m.turn(45, m.cross)),
    Ashikaga: m.ringed(m.bars(2)),
    Tsutsui: m.plum,
    Miyoshi: m.stackedDiamonds,
    Horiuchi: m.wellFrame(m.dot(30)),
    Yamana: m.ringed(m.paulownia),
    Bessho: m.hexagon(m.tomoe(3)),
    Amago: m.fourEyes,
    Ukita: m.swordSorrel,
    Mōri: m.barAndStars,
    Sogō: m.octagon(m.fan),
    Hosokawa: m.stars(8),
    Kōno: m.octagon(m.bars(3, 66)),
    Chōsokabe: m.ringed(m.sorrel),
    Ichijō: m.turn(180, m.wisteria),
    Kii: m.tomoe(2),
    Ryūzōji: m.sunRays(12),
    Ōtomo: m.apricotLeaves,
    Aso: m.feathers,
    Itō: m.hut(m.melon(4)),
    Shimazu: m.ringed(m.cross),
    Akechi: m.bellflower,
    Hashiba: m.paulownia,
    Shibata: m.ringed(m.geese),
  }),
);

const frames = [m.ringed, m.hexagon, m.octagon, m.trio, m.bamboo];
const emblems = [
  m.pinks,
  m.plum,
  m.bellflower,
  m.feathers,
  m.scales,
  m.diamond,
  m.wave,
  m.crane,
  m.gentian,
  m.oak(4),
  m.stars(5),
  m.stars(6),
  m.flower(5),
  m.flower(6),
  m.fourEyes,
  m.swordSorrel,
  m.stackedDiamonds,
];

export function crestOf(clan: string): ComponentChildren {
  const random = seededRandom(clan);
  return historicalCrests.get(clan) ?? pick(frames, random)(pick(emblems, random));
}
