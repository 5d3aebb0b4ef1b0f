import { art } from '../../art/palette.js';
import { sprite } from './sprite.js';

export const THINGS = {
  bonus: sprite`
    ..yyyO..
    .yWWyOO.
    yWyyyyOo
    OOOOOooo
    .OyyOoo.
    ..OyOo..
    ...Oo...
    ........`,
  penalty: sprite`
    R......R
    RR....Rr
    .RR..Rr.
    ..RRRr..
    ..RRrr..
    .RRr.rr.
    RRr...rr
    Rr.....r`,
  exit: art`
    ..SIIIIIIS..
    .SIiWWWWiIS.
    SIiWWWWWWiIS
    SiWWWWWWWWiS
    SiWWWWWWWWiS
    SiyWWWWWWyiS
    SiyyWWWWyyiS
    SiyyyyyyyyiS
    SiOyyyyyyOiS
    SiyyyyyyyyiS
    SiOOOOOOOOiS
    SiyyyyyyyyiS
    SiOOOOOOOOiS
    ssooooooooss`,
  door: art`
    ssSSSSSSSSss
    sSkddddddkSs
    SkbBbBBbBbkS
    SdBBbBBbBBdS
    SdiiiiiiiidS
    SdBBbBBbBBdS
    SdBBbBBbyBdS
    SdBBbBBbOBdS
    SdBBbBBbBBdS
    SdiiiiiiiidS
    SdBBbBBbBBdS
    skddddddddks`,
  stairs: art`
    SIIIIIIIIIIS
    SWWkkkkkkkkS
    SWWikkkkkkkS
    SWWiIIkkkkkS
    SWWiIISkkkkS
    SWWiIISiikkS
    SWWiIISiiskS
    SWWiIISiisSS
    SWWiIISiisSS
    SWWiIISiisSS
    SWWiIISiisSS
    SSSSSSSSSSSS`,
  rough: art`
    ............
    ..I.....S...
    .iSk...iSk..
    iSSsk.iSssk.
    kkkkk.kkkkk.
    .....I......
    ....iSk...i.
    .i.iSSsk.iSk
    iSkkkkkk.kkk
    kkk....i....
    ......iSk...
    ......kkk...`,
  trap: art`
    .rRRrRRrRRr.
    rkkkkkkkkkkr
    RkkkWWWWkkkR
    RkkWWWWWWkkR
    rkkWkWWkWkkr
    RkkWkWWkWkkR
    RkkWWWWWWkkR
    rkkkWwwWkkkr
    RkkkWkkWkkkR
    RkkkkkkkkkkR
    rkkkkkkkkkkr
    .rRRrRRrRRr.`,
  lair: art`
    ............
    ............
    ............
    ............
    ............
    ............
    ..rrrrrrrr..
    .rrrrrrrrrr.
    rrrrrrrrrrrr
    WrrrrrrrrrWW
    wWrrrrrrrrw.
    ..rrrrrrrr..`,
  grave: sprite`
    ...iiii...
    ..iIIIIS..
    .iIIsIIiS.
    .iIsssIiS.
    .iIIsIIiS.
    .iIIsIIiS.
    .iIIIIIiS.
    .iiiiiiiS.
    GbGbbbbGbG
    bbbbbbbbbb`,
  tavern: sprite`
    RWRRWRRWRRWR
    RWRRWRRWRRWR
    rwrrwrrwrrwr
    b..........b
    b..WWWWW...b
    b..WyWOOii.b
    b..yyOOO.i.b
    b..yOOOOii.b
    b..OOOOo...b
    BBBBBBBBBBBB
    bdbbdbbdbbdb
    bdbbdbbdbbdb`,
};

/** A one-way door that is passed upwards. */
export const GATE = art`
  Bb........bB
  Bb...UU...bB
  Bb..UIIU..bB
  Bb.UIUUIU.bB
  BbUIU..UIUbB
  Bb.U....U.bB
  Bb...UU...bB
  Bb..UIIU..bB
  Bb.UIUUIU.bB
  BbUIU..UIUbB
  Bb.U....U.bB
  Bb........bB`;
