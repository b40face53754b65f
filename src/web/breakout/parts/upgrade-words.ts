// biome-ignore format: a list
import {
  Activity, Anvil, ArrowBigUpDash, ArrowUpFromLine, Bird, Bomb, Bug, Cable, Castle,
  ChevronsUp, CircleDot, CloudHail, CloudLightning, Clover, Coins, Copy, Crosshair, Crown,
  Drill, Droplets, Egg, Flame, FlameKindling, Flashlight, FlaskConical, FlipHorizontal2, Gauge,
  Gem, Gift, Hammer, Heart, HeartHandshake, Link, type LucideIcon,Magnet, MoveHorizontal, Orbit,
  Package, PartyPopper, PiggyBank, Plus, Popcorn, Rocket, Shield, Skull, Slice,
  Sparkle, Sparkles, Split, Sun, SunDim, Sword, Swords, Target, TrendingUp,
  Umbrella, Undo2, UnfoldHorizontal, Wind, Wine, Zap, 
} from "lucide-preact";
import type { PairId, UpgradeId } from "../../../breakout/gauntlet/upgrades.ts";
import { type Message, msg } from "../../../core/words.ts";

interface Words {
  readonly icon: LucideIcon;
  readonly name: Message;
  readonly line: Message;
}

// biome-ignore format: a table
export const UPGRADE_WORDS: Readonly<Record<UpgradeId | PairId, Words>> = {
  drill: { icon: Drill, name: msg("upgrade|Drill"), line: msg("Every third return bores through a brick.") },
  boulder: { icon: CircleDot, name: msg("upgrade|Boulder"), line: msg("A bigger, faster ball that hits twice as hard.") },
  ricochet: { icon: Crosshair, name: msg("upgrade|Ricochet"), line: msg("The ball may rebound from one brick straight at the next.") },
  flint: { icon: Sparkle, name: msg("upgrade|Flint"), line: msg("Every bounce off a wall throws a spark.") },
  lightning: { icon: Zap, name: msg("upgrade|Lightning"), line: msg("Every third brick of a combo strikes three more.") },
  powder: { icon: Bomb, name: msg("upgrade|Powder"), line: msg("More of the bricks are explosive.") },
  shell: { icon: FlameKindling, name: msg("upgrade|Shell"), line: msg("Every twelfth return blows up the brick that it meets.") },
  chain: { icon: Link, name: msg("upgrade|Chain"), line: msg("Blasts spread from brick to brick.") },
  shrapnel: { icon: Sparkles, name: msg("upgrade|Shrapnel"), line: msg("Every blast throws four sparks.") },
  twins: { icon: Copy, name: msg("upgrade|Twins"), line: msg("Serve two more balls.") },
  hatchery: { icon: Egg, name: msg("upgrade|Hatchery"), line: msg("Broken bricks may free a ball.") },
  prism: { icon: Split, name: msg("upgrade|Prism"), line: msg("Every twentieth return splits the ball in two.") },
  juggler: { icon: Orbit, name: msg("upgrade|Juggler"), line: msg("Each extra ball in the air adds half to your points.") },
  farewell: { icon: PartyPopper, name: msg("upgrade|Farewell"), line: msg("A lost ball goes out in eight sparks.") },
  plank: { icon: MoveHorizontal, name: msg("upgrade|Plank"), line: msg("A wider paddle.") },
  spare: { icon: Heart, name: msg("upgrade|Spare"), line: msg("One more life.") },
  cannon: { icon: ChevronsUp, name: msg("upgrade|Cannon"), line: msg("Every return fires a shot.") },
  bullseye: { icon: Target, name: msg("upgrade|Bullseye"), line: msg("A return from the paddle's middle throws two sparks.") },
  homing: { icon: Undo2, name: msg("upgrade|Homing"), line: msg("A falling ball bends towards the paddle.") },
  clover: { icon: Clover, name: msg("upgrade|Clover"), line: msg("More bricks hold a good bonus.") },
  magnet: { icon: Magnet, name: msg("upgrade|Magnet"), line: msg("Good bonuses come to you, and last longer.") },
  goldmine: { icon: Coins, name: msg("upgrade|Gold mine"), line: msg("Bricks drop points for you to catch.") },
  windfall: { icon: Gift, name: msg("upgrade|Windfall"), line: msg("Whatever you catch throws three sparks.") },
  streak: { icon: TrendingUp, name: msg("upgrade|Hot streak"), line: msg("Some of your combo outlasts a return, and all pays more.") },
  edge: { icon: Sword, name: msg("upgrade|Knife edge"), line: msg("A return from the paddle's end keeps the combo, and bores through a brick.") },
  wildfire: { icon: Flame, name: msg("upgrade|Wildfire"), line: msg("Every fourth brick of a combo sets the balls on fire.") },
  net: { icon: Shield, name: msg("upgrade|Safety net"), line: msg("Every third brick of a combo closes the floor for a moment.") },
  daredevil: { icon: Skull, name: msg("upgrade|Daredevil"), line: msg("A narrower paddle, for triple points.") },
  overdrive: { icon: Gauge, name: msg("upgrade|Overdrive"), line: msg("A faster ball, more points, and an earlier frenzy.") },
  hammer: { icon: Hammer, name: msg("upgrade|Hammer"), line: msg("A hit may also strike the bricks on each side.") },
  skylight: { icon: SunDim, name: msg("upgrade|Skylight"), line: msg("Touch the ceiling, and eight sparks rain down.") },
  ignition: { icon: Rocket, name: msg("upgrade|Ignition"), line: msg("Every serve sets the balls on fire.") },
  scythe: { icon: Slice, name: msg("upgrade|Scythe"), line: msg("A broken brick may strike its whole row.") },
  mortar: { icon: CloudHail, name: msg("upgrade|Mortar"), line: msg("Every half minute, a brick blows up.") },
  fuse: { icon: Cable, name: msg("upgrade|Fuse"), line: msg("Some bricks are linked: break one, and all of them go.") },
  acid: { icon: Droplets, name: msg("upgrade|Acid"), line: msg("Cracked bricks crumble by themselves.") },
  tremor: { icon: Activity, name: msg("upgrade|Tremor"), line: msg("Every 25 seconds, a quake strikes the lowest bricks.") },
  mirror: { icon: FlipHorizontal2, name: msg("upgrade|Mirror"), line: msg("A bounce off a side wall may split the ball.") },
  phoenix: { icon: Bird, name: msg("upgrade|Phoenix"), line: msg("A lost ball may rise again.") },
  firefly: { icon: Bug, name: msg("upgrade|Fireflies"), line: msg("The paddle keeps throwing sparks.") },
  trampoline: { icon: ArrowUpFromLine, name: msg("upgrade|Trampoline"), line: msg("A narrower paddle, but a net saves your last ball once a level.") },
  beam: { icon: Flashlight, name: msg("upgrade|Beam"), line: msg("Every tenth return fires a beam through the wall.") },
  swell: { icon: UnfoldHorizontal, name: msg("upgrade|Swell"), line: msg("The paddle grows with your combo.") },
  parachute: { icon: Umbrella, name: msg("upgrade|Parachute"), line: msg("A wider paddle, and a falling ball slows down near it.") },
  parcel: { icon: Package, name: msg("upgrade|Parcel"), line: msg("A good bonus falls every half minute.") },
  alchemy: { icon: FlaskConical, name: msg("upgrade|Alchemy"), line: msg("More bad bonuses, and every one turns good.") },
  nest: { icon: PiggyBank, name: msg("upgrade|Nest egg"), line: msg("Whatever you catch may free a ball.") },
  glass: { icon: Wine, name: msg("upgrade|Glass cannon"), line: msg("Give up a life. The ball breaks any tough brick in one hit.") },
  pact: { icon: HeartHandshake, name: msg("upgrade|Pact"), line: msg("Three more lives, but a narrower paddle.") },
  anvil: { icon: Anvil, name: msg("upgrade|Anvil"), line: msg("A much wider paddle, but the wall creeps down.") },
  tempest: { icon: Wind, name: msg("upgrade|Tempest"), line: msg("Every wall throws two sparks, but gusts bend the ball.") },
  greed: { icon: Gem, name: msg("upgrade|Greed"), line: msg("Many bricks drop points, and some drop trouble.") },

  artillery: { icon: Castle, name: msg("upgrade|Artillery"), line: msg("Shots may blow up what they hit.") },
  thunder: { icon: CloudLightning, name: msg("upgrade|Thunder"), line: msg("Lightning may blow up what it strikes.") },
  embers: { icon: Sun, name: msg("upgrade|Embers"), line: msg("Half of your sparks break any brick.") },
  hornets: { icon: Swords, name: msg("upgrade|Hornets"), line: msg("Every new ball bores through a brick.") },
  springboard: { icon: ArrowBigUpDash, name: msg("upgrade|Springboard"), line: msg("A bounce off the floor sets the balls on fire.") },
  crossfire: { icon: Plus, name: msg("upgrade|Crossfire"), line: msg("Beams and scythes hit twice as hard.") },
  midas: { icon: Crown, name: msg("upgrade|Midas"), line: msg("Whatever you catch widens the paddle.") },
  popcorn: { icon: Popcorn, name: msg("upgrade|Popcorn"), line: msg("Blasts may free a ball.") },
};
