/** What a gauntlet's rank and upgrades add up to. The simulation knows these figures, and no upgrade or twist by name. */
export const NO_PERKS = {
  /** Added to the ball's radius, the paddle's width and the lives. */
  radius: 0,
  width: 0,
  lives: 0,
  /** Shares added to the ball's speed, to points, to points for each extra ball, and to a bonus's time. */
  speed: 0,
  points: 0,
  pointsPerBall: 0,
  bonusTime: 0,
  /** Further hits that each touch of a ball deals. */
  damage: 0,
  /** For each return, on average: bricks that the ball bores through or blows up, new balls, and shots. */
  drills: 0,
  bombs: 0,
  splits: 0,
  shots: 0,
  /** Bricks that the ball bores through after a return from the paddle's end. */
  edgeDrills: 0,
  /** How sharply a falling ball turns to the paddle. */
  homing: 0,
  /** Further balls at each serve. */
  serves: 0,
  /** The share of a combo that outlasts a return. */
  comboKept: 0,
  /** Added to the share of bricks at which the frenzy starts. */
  frenzy: 0,
  /** Not 0 when good bonuses drift to the paddle. */
  magnet: 0,

  /** Chances, for each brick, that it is explosive, holds a bonus, holds points, or frees a ball. */
  powder: 0,
  luck: 0,
  gold: 0,
  hatching: 0,
  /** Chances that a blast sets off each brick that it takes, and that a ball rebounds at another brick. */
  chain: 0,
  ricochet: 0,

  /** Sparks thrown by a return from the paddle's middle, a blast, a lost ball, a catch and a wall. */
  middleSparks: 0,
  blastSparks: 0,
  lossSparks: 0,
  catchSparks: 0,
  wallSparks: 0,

  /** Earned at each step of a combo: bricks struck by lightning, and seconds of energy ball and of floor. */
  zaps: 0,
  energySeconds: 0,
  floorSeconds: 0,

  /** Added to the number of upgrades on offer, and to that of the scores which win a life. */
  offers: 0,
  lifeScores: 0,
  /** How often in a level the floor saves the last ball. */
  nets: 0,
  /** The share of its speed that a ball loses as it nears the paddle. */
  brake: 0,
  /** How sharply gusts turn a ball. */
  wind: 0,
  /** Steel bricks that slide along under the wall. */
  patrols: 0,
  /** Added to the paddle's width by each brick of a combo, each return since the last catch, and each catch. */
  comboWidth: 0,
  returnWidth: 0,
  catchWidth: 0,

  /** Times a minute: the wall sinks, a cracked brick mends, one crumbles, a brick blows up, the field quakes. */
  creeps: 0,
  mends: 0,
  decays: 0,
  mortars: 0,
  quakes: 0,
  /** Times a minute: the paddle throws a spark, and a good bonus falls. */
  fireflies: 0,
  parcels: 0,

  /** Chances, for each brick, that it is linked or holds a bad bonus. */
  links: 0,
  spite: 0,
  /** Not 0 when a bad bonus turns good as it falls. */
  alchemy: 0,
  /** Chances that a hit also strikes the bricks on each side, and that a broken brick sweeps its row. */
  splash: 0,
  sweeps: 0,
  /** For each return, on average: beams up the field. */
  beams: 0,
  /** Chances of a new ball from a side wall, a lost ball, a catch and a blast. */
  wallBalls: 0,
  lossBalls: 0,
  catchBalls: 0,
  blastBalls: 0,
  /** Sparks thrown by the ceiling. */
  ceilingSparks: 0,
  /** Seconds of energy ball from a serve, and from a bounce off the floor. */
  serveEnergy: 0,
  floorEnergy: 0,
  /** Chances that a shot and lightning blow up what they strike, and that a spark is a hot one. */
  shotBombs: 0,
  zapBombs: 0,
  hotSparks: 0,
  /** Further hits that a beam or a sweep deals, and bricks that a new ball bores through. */
  beamDamage: 0,
  ballDrills: 0,
};

export type Perks = Readonly<typeof NO_PERKS>;

export const PERK_TUNING = {
  /** A ball this near the paddle's height bends towards it. */
  approach: 150,
  /** Where the paddle's middle stops and its ends begin, as shares of the way out from its centre. */
  middle: 0.33,
  edge: 0.65,
  /** The steps of a combo. */
  zapCombo: 3,
  floorCombo: 3,
  energyCombo: 4,
  /** The combo and the returns past which the paddle's width changes no more, and how far it changes in a tick. */
  flexCombo: 6,
  flexReturns: 12,
  flexPerTick: 0.4,
  /** The wind blows one way for this long, and turns no ball further than this from upright. */
  gustTicks: 720,
  widestDrift: 0.75,
  /** A belt moves on by one cell this often. */
  beltTicks: 84,
  /** Where new bricks come in as the wall creeps down. */
  creepRow: 2,
  /** What parcels and alchemy draw from. */
  gifts: "bb+wpm*",
};
