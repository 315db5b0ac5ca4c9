export { pick, seededRandom } from "../../model/looks/random";
