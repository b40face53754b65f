// Can the games be played by ear, or with one switch? Arguments: the tries, the speed and a prefix for the seeds.
import { listenToRunner, PLAYERS, playCampaign, winsGauntlet } from "../test/support/assisted-players.ts";

const [tries = "50", speed = "0.5", prefix = "bench"] = process.argv.slice(2);
const seeds = Array.from({ length: Number(tries) }, (_, index) => `${prefix}/${index}`);
const count = (succeeds: (seed: string) => boolean): string => `${seeds.filter(succeeds).length} of ${tries}`;

console.log(`At speed ${speed}`);
console.log(
  `listener: runner's third stage ${count((seed) => listenToRunner(seed, Number(speed), 3) === 3)}`,
);
for (const name of Object.keys(PLAYERS)) {
  const campaign = count((seed) => playCampaign(name, seed, Number(speed), 6) === 6);
  const gauntlet = count((seed) => winsGauntlet(name, seed, Number(speed)));
  console.log(`${name}: six levels on Easy ${campaign}, rank 0 gauntlet ${gauntlet}`);
}
