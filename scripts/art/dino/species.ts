/** A dinosaur for each number, facing right in a box 200 wide, with the ground at 188. */

/** A path, and its colour: the skin, its shade, the trim, or any other. An open path joins what is under it. */
export type Piece = [path: string, paint: 'skin' | 'shade' | 'trim' | `#${string}`];

export interface Species {
  skin: string;
  shade: string;
  trim: string;
  behind: Piece[];
  body: string;
  /** These two layers are clipped to the body's outline. */
  belly: string;
  markings: string;
  before: Piece[];
  lines: string;
  eye: [x: number, y: number, radius: number];
}

const BONE = '#fff6dc';
const MOUTH = '#8c2438';

const spots = (...numbers: number[]): string =>
  numbers
    .filter((_, i) => i % 3 === 0)
    .map((x, i) => {
      const [y, r] = numbers.slice(i * 3 + 1);
      return `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;
    })
    .join('');

/** A pillar of a leg, open at the top. */
const leg = (x: number, top: number, width: number): string =>
  `M${x - 2} ${top}Q${x - 3} ${top + 16} ${x + 1} 172L${x} 188H${x + width + 3}Q${x + width + 4} 178 ${x + width - 2} 174L${x + width} ${top + 4}`;

const toes = (x: number): string => `M${x} 188v-5M${x + 7} 188v-5`;

/** A plate or a spike that stands at a point and leans by an angle. */
function plate(x: number, y: number, degrees: number, height: number, width: number, waist = 0.55): string {
  const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
  const point = (u: number, v: number): string => `${x + u * cos + v * sin} ${y + u * sin - v * cos}`;
  const side = waist * width;
  return `M${point(-width / 2.6, -6)}L${point(-side, height * 0.45)}L${point(0, height)}L${point(side, height * 0.45)}L${point(width / 2.6, -6)}Z`;
}

const spike = (x: number, y: number, degrees: number, height = 20): string =>
  plate(x, y, degrees, height, 16, 0.25);

export const SPECIES: Species[] = [
  // Maiasaura
  {
    skin: '#a5e05a',
    shade: '#74b53c',
    trim: '#c9a4f0',
    behind: [['M64 140Q34 136 26 106Q46 120 70 116Z', 'skin']],
    body: 'M74 150Q72 116 84 100Q66 80 76 56Q90 30 122 38Q140 42 148 58Q178 60 178 82Q176 104 134 106Q132 126 138 150Z',
    belly: 'M108 150Q104 108 124 98Q156 100 182 84V150Z',
    markings: spots(86, 76, 5, 94, 90, 3.5, 84, 112, 4),
    before: [
      ['M54 122L70 138L84 122L102 140L118 122L134 138L152 120Q160 188 103 188Q46 188 54 122Z', BONE],
      [spots(80, 160, 7, 122, 168, 9, 138, 150, 4), 'trim'],
      ['M120 112Q138 110 144 124Q142 134 132 130Q124 124 118 124', 'skin'],
      ['M70 58Q66 24 98 20Q124 18 132 42L118 38L110 50L96 42L86 58L78 50Z', BONE],
    ],
    lines: 'M128 88Q146 98 166 90M164 72v1',
    eye: [122, 68, 12],
  },
  // Velociraptor
  {
    skin: '#ffa24a',
    shade: '#d86f24',
    trim: '#35c9c0',
    behind: [
      ['M96 130L124 146L122 170L146 176L144 184L110 180L108 156L88 146Z', 'shade'],
      [plate(126, 48, -62, 28, 14) + plate(134, 40, -34, 28, 14), 'trim'],
      [plate(16, 78, -50, 22, 16) + plate(26, 90, -4, 22, 14), 'trim'],
    ],
    body: 'M8 70Q40 104 76 96Q108 90 116 72Q114 36 148 36Q170 38 192 56Q200 70 186 76Q166 86 146 84Q146 130 106 144Q44 152 8 70Z',
    belly: 'M50 140Q120 136 132 82Q140 70 200 68V160Z',
    markings: 'M40 86l6 26l8-22zM60 90l6 24l10-24zM84 88l8 22l8-26zM104 80l12 16l2-26z',
    before: [
      ['M68 122Q64 142 78 152L58 166L62 188H96Q96 180 76 178L74 170L100 154Q110 136 100 118', 'skin'],
      ['M82 179Q84 162 100 168Q92 170 92 180Z', BONE],
      ['M124 104Q136 116 154 108L166 120L156 119L156 128L148 120Q132 128 118 116', 'skin'],
      ['M160 70l4 8l4-8zM174 69l4 8l4-9z', BONE],
    ],
    lines: 'M146 64Q152 72 192 67M182 56v1',
    eye: [146, 52, 8.5],
  },
  // Triceratops
  {
    skin: '#58cfc0',
    shade: '#2f9d98',
    trim: '#ff9a52',
    behind: [[leg(62, 146, 20) + leg(118, 146, 20), 'shade']],
    body: 'M2 132Q22 132 34 114Q52 82 92 86Q130 90 140 130Q138 168 88 168Q52 168 36 154Q14 150 2 132Z',
    belly: 'M20 146Q80 164 140 140V180H20Z',
    markings: spots(58, 108, 7, 76, 100, 5, 74, 118, 4, 42, 124, 4),
    before: [
      [leg(40, 142, 24), 'skin'],
      [leg(96, 146, 22), 'skin'],
      [
        spike(102, 104, -90, 17) + spike(104, 78, -62, 17) + spike(120, 58, -28, 17) + spike(144, 54, 8, 17),
        BONE,
      ],
      ['M122 138Q92 124 98 86Q108 48 144 50Q166 56 160 96Z', 'trim'],
      ['M154 92Q170 76 188 56Q188 84 168 102Z', BONE],
      ['M178 114Q186 104 194 92Q200 110 192 124Z', BONE],
      [
        'M118 112Q120 84 146 86Q166 90 176 108Q198 114 197 138L188 136Q180 152 152 150Q120 146 118 112Z',
        'skin',
      ],
      ['M134 94Q146 72 168 52Q166 80 150 98Q140 100 134 94Z', BONE],
    ],
    lines: `M154 132Q168 142 188 135M184 122v1${toes(52)}${toes(106)}`,
    eye: [148, 114, 9],
  },
  // Ankylosaurus
  {
    skin: '#e9c078',
    shade: '#bd8c48',
    trim: '#9a62c9',
    behind: [
      [leg(76, 152, 18) + leg(132, 152, 18), 'shade'],
      [
        spike(62, 104, -46, 24) +
          spike(84, 88, -20, 26) +
          spike(110, 84, 4, 26) +
          spike(134, 94, 32, 24) +
          spike(160, 118, -14, 22),
        BONE,
      ],
    ],
    body: 'M16 84L28 82Q28 120 52 124L148 118Q172 106 188 122Q202 136 196 150Q186 164 152 160Q136 172 96 172Q60 172 46 154Q14 136 16 84Z',
    belly: 'M30 152Q100 166 150 152Q176 156 200 144V180H30Z',
    markings: spots(27, 110, 4, 34, 128, 4),
    before: [
      ['M4 72Q2 56 16 58Q24 48 32 58Q46 58 42 74Q42 88 24 88Q6 88 4 72Z', 'trim'],
      [leg(54, 150, 22), 'skin'],
      [leg(110, 152, 22), 'skin'],
      ['M44 136Q50 82 102 80Q146 82 154 134Q100 154 44 136Z', 'trim'],
      [
        spike(66, 128, -16, 13) + spike(88, 134, -6, 13) + spike(112, 134, 6, 13) + spike(134, 128, 16, 13),
        BONE,
      ],
      [spots(80, 106, 5, 102, 102, 6, 124, 106, 5), '#d6b4f2'],
    ],
    lines: `M168 147Q180 153 194 146M190 134v1${toes(64)}${toes(120)}`,
    eye: [171, 131, 8],
  },
  // Stegosaurus
  {
    skin: '#b48cf2',
    shade: '#855cc9',
    trim: '#ffc53d',
    behind: [
      [leg(72, 146, 20) + leg(128, 146, 18), 'shade'],
      [spike(10, 108, -16, 26) + spike(20, 114, 12, 26), BONE],
      [plate(46, 110, -38, 28, 24) + plate(146, 112, 36, 26, 22), 'trim'],
      [plate(66, 92, -26, 42, 32) + plate(126, 94, 26, 40, 30), 'trim'],
      [plate(96, 84, 0, 52, 38), 'trim'],
    ],
    body: 'M2 102Q26 120 42 106Q66 78 98 80Q130 82 152 116Q168 106 184 116Q202 128 196 144Q186 158 154 152Q136 168 94 168Q60 168 44 148Q14 136 2 102Z',
    belly: 'M24 138Q90 166 150 142Q176 150 200 138V180H24Z',
    markings: spots(72, 108, 7, 94, 100, 6, 116, 108, 7, 96, 120, 4, 54, 120, 4),
    before: [
      [leg(50, 138, 26), 'skin'],
      [leg(106, 146, 22), 'skin'],
    ],
    lines: `M168 141Q180 147 194 140M190 129v1${toes(63)}${toes(116)}`,
    eye: [171, 126, 8],
  },
  // Parasaurolophus
  {
    skin: '#ff93b8',
    shade: '#d65f90',
    trim: '#7458d6',
    behind: [
      ['M96 146H118L118 174Q134 176 134 187H102Z', 'shade'],
      ['M160 36Q132 2 88 12Q76 20 86 28Q116 24 134 54Z', 'trim'],
    ],
    body: 'M2 128Q30 134 52 110Q76 86 106 94Q122 90 122 62Q124 32 152 32Q168 34 174 50Q198 54 197 68Q194 80 154 80Q148 92 148 112Q144 158 98 166Q32 170 2 128Z',
    belly: 'M30 156Q120 160 134 110Q134 78 150 70L200 68V180H30Z',
    markings: 'M38 116l10 22l4-32zM58 100l12 22l4-30zM82 88l8 24l10-24zM106 88l12 16l4-26z',
    before: [
      ['M62 134Q58 152 72 164L70 188H108Q108 176 92 174Q108 150 98 130', 'skin'],
      ['M126 116Q144 118 156 132Q156 144 146 140Q136 130 122 130', 'skin'],
    ],
    lines: `M154 66Q166 73 194 69M184 60v1${toes(92)}`,
    eye: [150, 50, 9],
  },
  // Brachiosaurus
  {
    skin: '#74c4ff',
    shade: '#4590dc',
    trim: '#fff6dc',
    behind: [[leg(66, 150, 20) + leg(132, 140, 20), 'shade']],
    body: 'M0 116Q18 144 42 126Q66 100 100 98Q122 92 122 50Q118 4 132-10Q144-28 162-14Q166-6 176-4Q196 0 194 14Q190 28 156 26Q152 60 158 104Q162 166 98 168Q60 170 42 158Q8 152 0 116Z',
    belly: 'M26 152Q124 168 142 110Q140 50 144 22Q170 22 200 12V180H26Z',
    markings: spots(68, 122, 7, 88, 112, 6, 106, 116, 5, 88, 130, 4, 120, 92, 5, 128, 68, 4.5, 127, 46, 4),
    before: [
      [leg(44, 146, 24), 'skin'],
      [leg(106, 140, 24), 'skin'],
      ['M184 16Q200 16 200 38Q182 36 184 16Z', '#5fc94a'],
    ],
    lines: `M160 14Q172 20 188 16M182 4v1${toes(56)}${toes(118)}`,
    eye: [150, 1, 8.5],
  },
  // Tyrannosaurus
  {
    skin: '#6fcf52',
    shade: '#3f9c3c',
    trim: '#ff7a3d',
    behind: [
      ['M96 140H120L120 172Q138 174 138 187H102Z', 'shade'],
      [
        spike(30, 124, -4, 14) +
          spike(52, 116, -32, 17) +
          spike(70, 98, -48, 19) +
          spike(84, 76, -62, 19) +
          spike(90, 48, -76, 18) +
          spike(100, 22, -46, 16),
        'trim',
      ],
      ['M132 50L186 52Q172 66 180 86L132 88Z', MOUTH],
      ['M148 56l6 12l6-13l6 12l6-13l7 12l7-13zM156 84l5-10l6 10l6-10l6 11z', BONE],
    ],
    body: 'M2 112Q30 132 56 108Q82 86 88 60Q84 10 126 6Q146 4 156 16Q192 14 197 36Q199 50 192 56L140 58Q132 64 142 74Q156 84 186 82Q188 102 160 102L140 102Q146 142 114 162Q84 174 56 160Q14 148 2 112Z',
    belly: 'M40 160Q112 156 118 104Q120 84 140 88L200 92V180H40Z',
    markings: 'M44 112l12 20l2-28zM64 96l18 16l-4-30zM82 72l22 8l-14-26z',
    before: [
      ['M60 134Q56 152 70 164L68 188H110Q110 175 92 174Q110 150 98 128', 'skin'],
      ['M126 112Q144 106 156 116L157 127L149 122L146 129Q138 121 126 124', 'skin'],
    ],
    lines: `M184 30v2M118 18L144 25${toes(93)}`,
    eye: [131, 34, 10],
  },
];
