import type { Stroke } from '@shared/maps/commands';
import { beside, curve, Drawing, ring } from './drawing';

export function gannetSound(): Stroke[] {
  const map = new Drawing();
  const coast = curve(
    '1750,130 1830,380 1640,640 1760,900 1980,1150 1850,1420 1560,1620 1480,1950 1640,2240 2000,2330 2330,2260 2480,2480 2380,2780 2650,3020 3100,3060 3400,3250 3480,3480',
  );
  const rock = curve(
    '3350,1000 3640,930 3900,1130 3960,1440 3720,1660 3380,1690 3110,1540 3100,1230 3350,1000 3420,975',
  );
  map.flood(4585, 3382, [coast, rock]);
  map.shore(coast);
  map.shore(rock, 2);
  for (const [x, y, across] of [
    [4260, 1850, 70],
    [4400, 1700, 40],
    [2750, 700, 55],
    [2900, 590, 32],
  ] as const) {
    map.stroke(ring(x, y, across), 70, 'water');
    map.stroke(ring(x, y, across, across * 0.65), 13);
  }

  const causeway = curve('2330,2260 2520,2050 2800,1950 3020,1760 3200,1620');
  map.stroke(causeway, 90, 'earth');
  for (const side of [-42, 42]) map.dashes(beside(causeway, side), 10);
  map.dashes(curve('130,2150 480,2230 850,2130 1150,2250 1500,2480 1950,2500 2320,2300'));
  map.dashes(curve('1150,2250 1050,1750 1250,1300 1200,850 1350,520'));
  map.stroke(curve('620,1050 760,1300 1000,1420 1300,1480 1590,1590'), 60, 'water');
  map.stroke(curve('620,1050 760,1300 1000,1420 1300,1480 1590,1590'), 9);

  map.hills('420,480 800,420 620,720 1000,700 330,900 1450,330 1480,1080');
  map.hills('1950,3250 2350,3350 1620,3380', 0.8);
  map.wood(470, 1600, 280, 250);
  map.wood(700, 3030, 500, 250);
  map.houses(
    '1290,1800 1300,2080 900,1980 1010,2430 1230,2560 1420,2700 1680,2700 1900,2720 760,2400 2120,2600',
  );
  map.figure(1490, 1900, '0,0 380,0 380,150 320,150 320,60 0,60', { size: 13 });
  map.tower(3700, 1400, 1.05);
  map.figure(
    3700,
    1400,
    '-50,0 -330,0 -330,-110 -46,-110 | -350,-110 -300,-185 -44,-185 | 0,-345 0,-440 | -32,-405 32,-405',
    { size: 12 },
  );
  map.figure(3700, 1400, '-295,-146 -72,-146', { size: 56, pen: 'red' });
  map.figure(
    2330,
    1560,
    '-130,0 -80,60 90,60 140,-10 -130,0 | 0,-5 0,-260 120,-50 0,-50 | -20,-220 -110,-45 -20,-45',
  );
  map.waves(
    '2450,420 2520,1050 2750,1350 3350,480 4330,1100 3050,2250 3600,2130 2950,2620 4350,2200 3520,2800',
  );
  for (const [x, y] of [
    [3150, 720],
    [3330, 660],
    [4100, 800],
  ] as const)
    map.figure(x, y, '-60,-10 -28,-26 0,4 28,-26 60,-10', { size: 9 });
  map.furnish(4200, 3020);
  return map.strokes;
}

export function chapelPlan(): Stroke[] {
  const map = new Drawing();
  const shore = curve('130,2750 700,3050 1500,3120 2400,3000 3200,3120 3600,3480').toReversed();
  map.flood(215, 3382, [shore]);
  map.shore(shore, 2);
  const walls = '0,-130 0,-560 2150,-560 2150,-260 | 0,130 0,560 2150,560 2150,260';
  map.figure(900, 1600, walls, { size: 150, pen: 'earth' });
  map.figure(900, 1600, walls, { size: 44 });
  map.figure(900, 1600, '0,-130 -150,90', { size: 22, pen: 'red' });
  for (let x = 1250; x < 2600; x += 220)
    map.figure(x, 1600, '0,-420 0,-130 70,-130 70,-420 0,-420 | 0,420 0,130 70,130 70,420 0,420');
  const tower = ring(3560, 1600, 560);
  const arch = Math.round(tower.length * 0.07);
  const half = Math.round(tower.length / 2);
  for (const wall of [tower.slice(0, half - arch), tower.slice(half + arch)]) map.stroke(wall, 44);
  map.stroke(ring(3560, 1600, 240), 14);
  map.stroke(ring(3560, 1600, 90), 220, 'water');
  for (let step = 0; step < 15; step++) {
    const [across, down] = [Math.cos(3.8 + step * 0.27), Math.sin(3.8 + step * 0.27)];
    map.figure(3560, 1600, `${across * 250},${down * 250} ${across * 530},${down * 530}`);
  }
  for (let grave = 0; grave < 18; grave++)
    map.figure(950 + (grave % 9) * 250, 480 + Math.floor(grave / 9) * 250, '0,60 0,-70 | -40,-25 40,-25', {
      size: 13,
    });
  map.dashes(curve('130,2350 400,2050 520,1700 760,1620'));
  map.furnish(4200, 2850);
  return map.strokes;
}
