import type { Stroke } from '@shared/maps/commands';
import { beside, curve, Drawing } from './drawing';

export function heronLock(): Stroke[] {
  const map = new Drawing();
  const river = curve(
    '3300,130 3230,600 2820,1050 2480,1500 2400,2000 2200,2480 1700,2850 1350,3150 1250,3480',
  );
  map.stroke(river.slice(5, -5), 340, 'water');
  for (const side of [-1, 1]) {
    map.stroke(
      beside(river, side * 175).map(([x, y]) => [x + map.waver() * 7, y]),
      16,
    );
    map.stroke(beside(river, side * 135).slice(2, -2), 80, 'water');
    map.dashes(beside(river, side * 115), 5, 8);
  }
  map.dashes(beside(river, 300).slice(2, -2));
  for (const [x, y] of [
    [2455, 1620],
    [2400, 2000],
  ] as const)
    map.figure(x, y, '-260,-20 -170,-15 5,-70 170,25 260,35', { size: 26 });
  map.figure(1950, 2690, '-190,-170 -40,-20 130,210 | -110,-235 45,-80 215,140', { size: 14 });
  for (const [x, y] of [
    [3000, 860],
    [1530, 3000],
  ] as const)
    map.figure(
      x,
      y,
      '-110,100 -95,30 45,-105 110,-110 100,-45 -40,90 -110,100 | -55,25 -20,55 | -15,-15 20,20 | 25,-55 58,-22',
    );

  map.dashes(curve('130,1780 600,1880 1200,1800 1750,1900 2130,1830'));
  map.houses(
    '900,1720 1120,1680 1560,1720 1790,1740 820,2070 1060,2030 1290,2020 1520,2070 1760,2110 2860,1950',
  );
  map.figure(1350, 1300, '-190,-120 190,-120 | -90,-250 90,-250', { size: 48, pen: 'red' });
  map.figure(
    1350,
    1300,
    '-200,-90 -200,30 200,30 200,-90 | -300,-130 -250,-90 250,-90 300,-130 170,-155 -170,-155 -300,-130 | -100,-155 -100,-220 | 100,-155 100,-220 | -190,-255 -150,-220 150,-220 190,-255 0,-300 -190,-255 | -35,30 -35,-45 35,-45 35,30',
    { size: 11 },
  );
  map.hills('3960,1130', 1.7);
  map.tower(3945, 880, 1.1);
  for (const [x, y] of [
    [4230, 420],
    [4420, 640],
    [3720, 400],
    [4480, 330],
  ] as const)
    map.figure(x, y, '0,-38 0,38 | -38,0 38,0', { size: 8 });
  map.hills('450,520 880,450 1300,560 1750,430 2150,600 2560,430 650,850', 1.15);
  map.wood(2050, 1020, 280, 125);
  map.wood(4150, 1700, 420, 250);
  map.wood(560, 2850, 350, 375);
  for (let field = 0; field < 9; field++) {
    const [column, row] = [field % 3, Math.floor(field / 3)];
    const [x, y] = [2850 + column * 340 - row * 210, 2520 + row * 280];
    map.figure(x, y, '-70,-50 115,-50 50,50 -130,50', { size: 130, pen: field % 2 ? 'wood' : 'water' });
    map.figure(x, y, '-70,-115 220,-115 60,115 -235,115 -70,-115', { size: 8 });
    map.figure(x, y, '-60,30 -75,-15 | -50,30 -35,-20 | 50,20 38,-25 | 60,20 78,-28', { size: 7 });
  }
  map.furnish(4220, 3020);
  return map.strokes;
}
