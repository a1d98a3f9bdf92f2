1 rem ********************************
2 rem *         dungeon core         *
3 rem *     you are the dungeon      *
4 rem *   after a chapter of a web   *
5 rem *   story. c128, 40 columns    *
6 rem ********************************
10 rem variables: list 9500-9599
40 goto 9000
50 goto 6950:rem back into the game after run/stop
100 rem --- a key or joystick 2, in k$. k is its place in ky$. bc<0: fire was held
110 bc=0
120 get k$:if k$>"" then 170
130 k=joy(2):if k=0 then bc=bc+bl:on 1-(bc=16) goto 120,190
140 if k<128 then k$=mid$(ky$,(k+1)/2,1):goto 180
150 do:j=joy(2):if j>128 then k=j
160 loop while j:bc=-1:k$=mid$(cr$+"f -x",(k-125)/2,1)
170 if k$=chr$(20) or k$=chr$(27) then k$="x"
180 k=instr(ky$,k$):if k<11 then return
185 goto 6910
190 bk=1-bk:print mid$("{lred}{red}",bk+1,1);:for j=0 to 2:char,24+5*j,1,mi$(hd(j)):next:goto 110
200 rem --- show the marker at screen offset a
210 mv=peek(vr+a):mo=peek(cr+a):poke vr+a,mv or 128:poke cr+a,1:mk=a:return
220 rem --- hide it
230 poke vr+mk,mv:poke cr+mk,mo:return
250 rem --- say m$, with the hint h$ below
260 window 0,23,39,24,1:print"{wht}";m$;cr$;"{cyn}";h$;"{home}{home}";:return
270 rem --- say m$ and h$, and wait
280 gosub 260:char,36,24,"{yel}{rvon}key{rvof}":goto 110
300 rem --- does the piece fit at p? ok: 1 yes, 0 apart, -1 blocked
310 ok=0:for i=1 to n:a$=mid$(r$(f),p+o(i),1):if a$="+" then ok=1:else if a$<>"." then ok=-1:i=n
320 next:return
330 rem --- show the piece at p
340 a=cr+fn a(p):for i=1 to n:u(i)=peek(a+g(i)):poke a+g(i),1:next:return
350 rem --- hide it
360 if jo then char,jx,jy,"{gry1}"+mid$(pc$(4*s+r),2):t=a-cr+vr:u=160:for i=1 to n:poke t+g(i),u:next:jo=0:return
365 for i=1 to n:poke a+g(i),u(i):next:return
370 rem --- join its squares up, unless a key comes first
380 jo=1:if pc$(4*s+r)="" then gosub 610:if jo=0 then return
390 jx=1+px+px:jy=1+py+py:char,jx,jy,mid$("{lred}{lgrn}",ok+1,1)+pc$(4*s+r):return
400 rem --- move the marker p until return, space or x
410 gosub 260
420 a=fn a(p):gosub 210:if m$="" and peek(208)+joy(2)=0 then gosub 1600:gosub 260
430 gosub 110:if k=0 then 430
440 gosub 230:m$="":if k>4 and k<8 then return
450 if k>7 then gosub 1500:else if mid$(r$(f),p+dr(k),1)<>"#" then p=p+dr(k)
460 goto 420
500 rem --- take up shape s, turned r times: n squares o(), w by h
510 a$=sh$(s):w=sw(s):h=len(a$)/w:t=1:u=1:v=w
520 if r=1 then t=len(a$)-w+1:u=-w:v=1
530 if r=2 then t=len(a$):u=-1:v=-w
540 if r=3 then t=w:u=w:v=-1
550 if r and 1 then w=h:h=sw(s)
560 n=0:i=0:j=0:for y=1 to h:l=t:for x=0 to w-1:if mid$(a$,l,1)="x" then n=n+1:o(n)=i+x:g(n)=j+x+x
570 l=l+u:next:t=t+v:i=i+12:j=j+80:next:return
600 rem --- make its picture pc$()
610 b$="":for i=1 to n:b$=b$+chr$(o(i)):next:a$="{rvon}":u=0:v=0
620 for i=1 to n:t=o(i):y=int(t/12):x=t-12*y:if y>v then a$=a$+"{2 down}"+left$("{8 left}",u+u):u=0:v=y
630 a$=a$+left$("{6 rght}",2*(x-u)):u=x+1:j=sgn(instr(b$,chr$(t+1))):a$=a$+mid$(" {rght}  ",1+j+j,2)
640 if instr(b$,chr$(t+12)) then j=sgn(j*instr(b$,chr$(t+13))):a$=a$+"{down}{2 left}"+mid$(" {rght}  ",1+j+j,2)+"{up}"
645 if jo then if peek(208)+joy(2) then jo=0:return
650 next:pc$(4*s+r)=a$+"{rvof}":return
660 rem --- sound fx: 1 digging, 2 a purchase, 3 a new floor, 4 a fight, 5 the end, 6 a step, 7 a death
665 poke 4741,255:on fx goto 670,675,680,685,690,693,696:rem the poke frees voice 1
670 sound 1,1800,12,1,600,300,3:return
675 sound 1,25000,7,0,14000,2800,0:return
680 sound 1,8580,40,1,2100,160,0:return
685 sound 1,20000,14,1,4000,3500,3:return
690 sound 1,5000,60,1,600,70,1:return
693 sound 1,2500,1,0,0,0,3:return
696 sound 1,9000,12,1,1500,600,1:return
700 rem --- draw floor f
710 print"{home}{gry2}U";ru$;"I":for i=1 to 10:print gr$;cr$;gw$:next:print gr$;cr$;"J";ru$;"K";:gosub 780
720 for c=1 to len(l$(f))/2:gosub 810:next:if f=0 then gosub 880
730 if d$(f)>"" then for z=1 to len(d$(f)) step 2:gosub 910:next
740 if p$(f)>"" then for z=1 to len(p$(f)) step 2:gosub 960:next
750 return
770 rem --- the words in its frame
780 char,2,0,"{yel} floor"+str$(f)+" {lblu}phase"+str$(ph)+" ":char,1,22,"{gry2}"+ru$:if op=0 then char,2,22,"{gry3} closed {lblu}party"+str$(ps)+" ":return
790 char,2,22,"{lblu}"+mid$("party",1-5*(len(fo$)>6))+str$(ps)+" {lred}force"+fo$:return
800 rem --- draw room c
810 q=asc(mid$(l$(f),c+c-1))-110:if q=0 then return
820 t=asc(mid$(l$(f),c+c))-35:if pc$(t)="" then s=int(t/4):r=t and 3:gosub 510:gosub 610:t=4*s+r
830 x=fn x(q):y=fn y(q):char,x,y,mid$(rc$,c,1)+pc$(t):if c>5 then return
840 if c=1 then char,x+2,y+2,mid$("{wht}>{lred}S",1-2*(f=dp),2):return
850 if c=5 then char,x,y,"{yel}{rvon}<{rvof}":return
860 char,x,y+1,"{rvon}"+mid$(str$(20*c-20),2)+">{rvof}":return
870 rem --- draw the entrance
880 char,0,fn y(gp),"{yel}{rvon}>{rvof}":return
900 rem --- draw door z: orange while a stairwell is shut
910 q=asc(mid$(d$(f),z,1))-110:t=asc(mid$(d$(f),z+1,1))-35:v=t and 1:t=int(t/2):a$="{gry3}":if t then if fn o(t)=0 then a$="{orng}"
920 char,fn x(q)+1-v,fn y(q)+v,a$+"{rvon}"+mid$("{SHIFT--}{SHIFT-*}",v+1,1)+"{rvof}":return
950 rem --- draw placement z
960 q=asc(mid$(p$(f),z,1))-110:t=asc(mid$(p$(f),z+1,1))-35:v=int(t/20):a$=gl$((t-20*v)/4):if v=1 then a$="{rvon}"+a$
970 if v=2 then a$="{gry1}"+right$(a$,1)
980 if v=3 then c=fn r(q):a$="{rvon}"+mid$(rc$,c,1)+" "
990 char,fn x(q),fn y(q),a$+"{rvof}":return
1000 rem === the main loop: choose from the panel ===
1010 gosub 1210
1020 rp=1:gosub 1810:mh$=h$
1030 a=ry(my)+mx*rx(my):gosub 210:c=3*my+mx
1040 h$=mh$:if m$="" then gosub 1710
1050 if peek(208)=0 then gosub 260
1060 bl=1:gosub 110:bl=0:gosub 230:m$="":if k=1 then my=my-1-10*(my=0):goto 1030
1070 if k=3 then my=my+1+10*(my=9):goto 1030
1075 if k=2 or k=4 then if rx(my)=0 then gosub 1460:goto 1030
1080 if k=2 or k=4 then mx=mx+3-k:mx=mx+3*((mx>2)-(mx<0)):goto 1030
1085 if k$="q" then gosub 4810:goto 1130
1090 j=instr(hk$,k$)-1:if j>=0 then my=int(j/3):mx=j-3*my:c=j:goto 1120
1100 if k>8 then gosub 1500
1110 if k<>5 and k<>6 then 1030
1120 if c<21 then on 1-(c>5) gosub 2010,3010:else on c-20 gosub 3410,1520,3610,3710,3810,4010,6010,6310,7510
1130 if ov=0 then 1020
1140 goto 7205
1200 rem --- the whole screen
1210 print"{home}{home}{clr}";:gosub 1230:gosub 1260:gosub 1320:gosub 1410:goto 710
1220 rem --- panel: the commands
1230 char,23,20,"{yel}d{gry2}oor  {yel}f{gry2}loor {yel}v{gry2}iew":char,23,21,"{yel}p{gry2}arty {yel}o{gry2}pen  {yel}e{gry2}nd "
1240 char,23,22,"{yel}s{gry2}ave  {yel}l{gry2}oad  {yel}h{gry2}elp":return
1250 rem --- panel: the waiting rooms
1260 window 23,0,39,9,1:print"{gry3}must be placed{home}{home}";:char,23,5,"in reserve"
1270 for j=0 to 5:s=hd(j):y=1-5*(j>2):x=23+5*j+15*(j>2):if s>0 and mi$(s)="" then gosub 1300
1280 char,x,y,"{yel}"+chr$(49+j)+mid$("{lred}{lgrn}",1-(j>2),1)+mi$(s):next:return
1290 rem --- make the small picture of shape s
1300 a$="":for i=1 to len(sh$(s)):a$=a$+mid$("{rvof} {rvon} ",1-2*(mid$(sh$(s),i,1)="x"),2):if i=sw(s)*int(i/sw(s)) then a$=a$+"{down}"+left$("{4 left}",sw(s))
1305 next:mi$(s)=a$+"{rvof}":return
1310 rem --- panel: what can be placed
1320 char,23,11,"{cyn}  once/respawner":for j=0 to 4:gosub 1340:next:goto 1370
1330 rem --- its row for kind j
1340 t=4*j+sr(j):b$=str$(p1(t))+"/"+mid$(str$(p2(t)),2):a$=left$(mid$(n$(t),instr(n$(t)," ")+1)+sp$,13-len(b$))
1350 char,23,12+j,"{yel}"+mid$(hk$,7+3*j,1)+" "+gl$(j)+"{gry3}"+a$+b$:return
1360 rem --- its heading
1370 a$="mana ("+mid$(str$(ma),2)+")":char,23,10,"{cyn}{rvon}"+left$(a$+mid$("           price",len(a$)+1),16)+"{rvof}":return
1400 rem --- panel: what is still required
1410 gosub 1910:window 23,17,39,19,1:print"{orng}{rvon} required       {rvof}":print mid$("{gry3}{grn}",1-(fl(dp)>=nd),1);mid$(str$(fl(dp)),2);"/";mid$(str$(nd),2);" squares{gry3}";
1420 if nw then print cr$;mid$(str$(nw),2);" ";mid$("stairwell",1+5*ne);left$("s",-(nw>1));left$("+",ne);
1430 if ne then print left$(cr$+"link ",-6*(nw=0));mid$("entrancelanding",1-8*(dp>0),8);
1440 print"{home}{home}";:return
1450 rem --- another known rank of the kind in row my
1460 j=my-2:sr(j)=sr(j)+3-k:sr(j)=sr(j)-(kr(j)+1)*int(sr(j)/(kr(j)+1)):goto 1340
1490 rem --- another floor: down for +, or else up, and round
1500 if k=10 then f=f+2
1520 f=f-1:f=f-(dp+1)*int(f/(dp+1)):if dp then 710
1530 m$="there is only one floor so far.":return
1590 rem --- describe square p, in m$
1600 c=fn r(p):if c<1 then m$="{gry2}solid rock.":return
1610 z=instr(p$(f),chr$(p+110)):if z=0 then 1640
1620 t=asc(mid$(p$(f),z+1,1))-35:v=int(t/20):t=t-20*v:gosub 1760:if v then m$=m$+" {rvon}r{rvof}"
1630 return
1640 if c=1 then m$="the heart room. guard it well!":if f<dp then m$="the stair down to floor"+str$(f+1)+"."
1650 if c>1 and c<5 then m$="a deep stairwell to floor"+str$(20*c-20)+"."
1660 if c=5 then m$="the landing, where parties come down."
1670 if c>5 then m$=sn$((asc(mid$(l$(f),c+c))-35)/4)+"."
1680 return
1700 rem --- describe choice c, in m$
1710 if c>20 then m$=ch$(c-21):return
1715 if c>5 then if kr(my-2) then h$="left and right arrows: another rank."
1720 if c>5 then t=4*my-8+sr(my-2):goto 1760
1730 m$="{gry2}an empty slot.":if hd(c) then m$=sn$(hd(c))+mid$(": must be placed.: may be kept.",1-17*(c>2),17)
1740 return
1750 rem --- describe placement t, in m$
1760 v$=str$(pw(t)):if t>7 and t<12 then v$=" "+vn$(pw(t))
1770 m$=n$(t)+" ("+mid$(rk$,(t and 3)+1,1)+") "+kd$(t/4)+v$:return
1800 rem --- advice for the next step, in h$
1810 j=0:do while hd(j)=0 and j<3:j=j+1:loop
1820 if j=3 then 1840
1825 h$="press"+str$(j+1)+" to place a red room. h is help.":if dp then return
1830 if fl(0)=21 then h$="you are the dungeon! 1 picks up a room.":return
1833 if nw then h$="press"+str$(j+1)+". build up to each stairwell.":else if ne then h$="press"+str$(j+1)+". build out to the west wall."
1836 return
1840 if op and gd=0 then h$="{lred}no guards for the heart! press m or t.":return
1843 if op and gd<fm then h$="{orng}weak guards:"+str$(gd)+" against"+fo$+". m, t":return
1846 h$="spend your mana, then e ends the phase.":if rb=0 and ma>0 and ph<4 then h$="now press r: runes gather more mana.":return
1848 if op then h$="guards"+str$(gd)+", party"+fo$+". e ends.":return
1850 if ph>1 and ph<5 and ma>1 then h$="guard the heart: m monsters, t traps.":return
1860 if ma=0 then h$="all done? e ends the phase."
1870 return
1900 rem --- what the deepest floor needs: nd squares, nw wells, ne way in
1910 nd=int((121*(50+dp)+99)/100):if nd>121 then nd=121
1920 nw=0:for i=1 to 3:if dp=0 or dp=20*i then nw=nw-(instr(j$(dp),chr$(49+i))=0)
1930 next:ne=-(instr(j$(dp),"5")=0):if dp=0 then ne=-(mid$(r$(0),gp,1)<"1")
1940 return
1945 rem --- the next party's force: fm at least, and its range fo$
1950 t=(ph-2)/5+.3*lu:u=int(t+.001):v=int(t+.599):u=u+(u-7)*(u>7)-(u<0):v=v+(v-7)*(v>7)
1955 fm=int(1.5*ps*int(2^u+.5)):fo$=str$(fm)+str$(-int(2.5*ps*int(2^v+.5))):return
1960 rem --- count the guards' force gd and the lure lu afresh
1965 gd=0:lu=0:for j=0 to dp:if p$(j)>"" then for z=2 to len(p$(j)) step 2:t=asc(mid$(p$(j),z,1))-35:gosub 1980:next z
1970 next j:goto 1950
1975 rem --- add placement t to them
1980 if t>19 then t=t-20
1985 if t<8 then gd=gd+pw(t):else if t<12 and t-7>lu then lu=t-7
1990 return
2000 rem === 1-6: place the waiting room c ===
2010 hs=c:s=hd(c):if s=0 then m$="{lred}that slot is empty.":return
2020 r=0:px=0:py=3
2025 rp=2:gosub 510:lo=9:jo=0
2030 if px+w>11 then px=11-w
2040 if py+h>11 then py=11-h
2050 p=13+12*py+px:gosub 340:if peek(208)+joy(2) then 2090
2060 gosub 310:if ok<0 or pc$(4*s+r)="" then t=10-3*(ok>0):for i=1 to n:poke a+g(i),t:next
2065 if ok=lo then 2085
2070 lo=ok:m$="{yel}move it next to a room, or press f.":if ok then m$="{lgrn}it fits: return builds it.":if ok<0 then m$="{lred}something is in the way. stuck? try f."
2080 h$="arrows move, space turn, f find, x back":gosub 260
2085 if ok>=0 then gosub 380
2090 gosub 110:if k=0 then 2090
2100 gosub 360:on k goto 2110,2120,2130,2140,2170,2150,2190,2210,2160,2160
2110 py=py+(py>0):goto 2050
2120 px=px+1:goto 2030
2130 py=py+1:goto 2040
2140 px=px+(px>0):goto 2050
2150 if sy(s)>1 then r=r+1 and sy(s)-1:gosub 510
2155 goto 2030
2160 hr=r:gosub 1500:s=hd(hs):r=hr:gosub 510:goto 2030
2170 gosub 310:if ok>0 then 2410
2180 m$="{lred}it snaps back: "+mid$("no way to the heart.the place is taken.",1-20*ok,20):return
2190 m$="":return
2200 rem --- f: find the piece a place, on this floor or any other
2210 hf=f:for z=0 to dp:m$="searching floor"+str$(f)+"...":h$="":gosub 260:ok=0:if f=dp and nw+ne>0 then gosub 2510:if ok then z=dp:goto 2250
2220 for r=0 to sy(s)-1:gosub 510:print"{home}{23 down}";tab(22+r);"{wht}.";:for j=1 to 2:b$=mid$("+.",j,1):q=instr(r$(f),b$)
2230 do while q:p=q-o(1):gosub 310:if ok>0 then hr=r:hp=p:j=2:r=3:z=dp:exit
2240 q=instr(r$(f),b$,q+1):loop:next j,r:if ok<1 or q=0 then ok=0:f=f-1-(dp+1)*(f=0)
2250 next z:if ok=0 then 2310
2260 if f<>hf then gosub 710
2270 s=hd(hs):r=hr:gosub 510:py=int(hp/12)-1:px=hp-13-12*py:lo=9:goto 2050
2300 rem --- it fits nowhere: into the reserve, or the dungeon stalls
2310 if hs>2 then m$="it fits nowhere, and stays in reserve.":return
2320 j=0:for i=5 to 3 step -1:if hd(i)=0 then j=i
2330 next:if j then hd(j)=s:hd(hs)=0:m$="it fits nowhere: into the reserve.":goto 1260
2340 rp=12:m$="{lred}no room for it. stall and end the game?":h$="y: yes. n: try a green room first.":gosub 4950:ov=2*ok
2350 m$="build 4, 5 or 6: that frees a slot.":return
2400 rem --- build the room, with its free door
2410 fx=1:gosub 660:m$="digging...":h$="":gosub 260:gosub 2710:hd(hs)=0:gosub 810:gosub 2810:e=1
2420 if f=0 and mid$(r$(0),gp,1)<"1" then gosub 2610
2430 rp=3:m$="choose the wall for its free door.":h$="arrows: another wall. return: this one.":if nc>1 then gosub 260
2440 do while nc>1:a=(fn a(cq(e))+fn a(cq(e)+ce(e)))/2:gosub 210:gosub 110:gosub 230:if k=5 then exit
2450 if k>0 and k<7 then e=e-1-2*(k<>1 and k<>4):e=e-nc*int((e-1)/nc)
2460 loop:q=cq(e):e=ce(e):gosub 2910:m$="the "+sn$(s)+" is built."
2470 if fl(f)=121 then t=25+5*f:ma=ma+t:me=me+t:m$="{yel}a perfect floor! bonus:"+str$(t)+" mana.":gosub 1370
2480 gosub 1260:goto 1410
2500 rem --- a place hp, turned hr, that links what is required. g$ has the squares that would, the hardest to reach first
2510 g$="":for j=1 to 3:i=val(mid$("213",j,1)):q=121+i+i
2515 if dp=0 or dp=20*i then if instr(j$(f),chr$(49+i))=0 then g$=g$+chr$(q-12)+chr$(q-11)+chr$(q-1)+chr$(q+2)
2520 next:if ne and dp>0 then q=instr(r$(f),"5"):for j=1 to 4:g$=g$+chr$(q+dr(j)):next
2525 if ne and dp=0 then g$=g$+chr$(73):for j=12 to 60 step 12:g$=g$+chr$(73-j)+chr$(73+j):next
2530 x=fn x(asc(g$)):y=fn y(asc(g$)):ga=99:q=instr(r$(f),"+"):if q=0 then return
2535 do while q:t=abs(fn x(q)-x)+abs(fn y(q)-y):if t<ga then ga=t:nq=q
2540 q=instr(r$(f),"+",q+1):loop:hp=0:gb=len(g$):if dp>0 and ga>w+w+h+h-2 then 2570
2545 for r=0 to sy(s)-1:gosub 510:print"{home}{23 down}";tab(22+r);"{wht}.";:for c=1 to gb:q=asc(mid$(g$,c)):a$=mid$(r$(f),q,1)
2550 ok=0:if dp=0 and q=12*int(q/12)+1 then p=q:gosub 310:goto 2563
2553 if a$<>"." and a$<>"+" then 2565
2555 for e=1 to n:p=q-o(e):if p>12 then gosub 310:if ok>0 then e=n
2560 next e
2563 if ok>0 then hp=p:hr=r:gb=c-1:c=99:if gb<4 then r=3
2565 next c,r:if hp then ok=1:return
2568 rem none does: come as near as can be, from the nearest free square nq
2570 ga=99:q=asc(g$):for r=0 to sy(s)-1:gosub 510:x=fn x(q)+1-w:y=fn y(q)+1-h:for e=1 to n:p=nq-o(e)
2575 if p>12 then t=abs(fn x(p)-x)+abs(fn y(p)-y):if t<ga then gosub 310:if ok>0 then ga=t:hp=p:hr=r
2580 next e,r:ok=sgn(hp):return
2600 rem --- the first room on the west wall takes the entrance
2610 for q=13 to 133 step 12:if fn r(q)>5 then char,0,fn y(gp),"{gry2}{SHIFT--}":gp=q:q=133:gosub 880
2620 next:return
2700 rem --- enter the piece at p as room c of floor f
2710 l$(f)=l$(f)+chr$(p+110)+chr$(35+4*s+r):c=len(l$(f))/2:c$=chr$(48+c):if p=0 then return
2720 for i=1 to n:mid$(r$(f),p+o(i),1)=c$:next:fl(f)=fl(f)+n:return
2800 rem --- look round room c$: mark the rock, list nc walls, link wells and landing
2810 nc=0:for i=1 to n:for j=1 to 4:q=p+o(i):e=dr(j):b$=mid$(r$(f),q+e,1):if b$=c$ then 2850
2820 if b$<"1" then if b$="." then mid$(r$(f),q+e,1)="+"
2830 if b$="1" or b$>"5" then nc=nc+1:cq(nc)=q:ce(nc)=e:goto 2850
2840 if b$>"1" then if instr(j$(f),b$)=0 then gosub 2910
2850 next j,i:return
2900 rem --- make a door from square q towards e
2910 gosub 2960:d$(f)=d$(f)+b$:j$(f)=j$(f)+chr$(48+u)+chr$(48+v):z=len(d$(f))-1:goto 910
2950 rem --- its record b$, between rooms u and v
2960 u=fn r(q):v=fn r(q+e):t=-(abs(e)=12)-2*(u-1)*(u>1 and u<5)-2*(v-1)*(v>1 and v<5)
2970 b$=chr$(110+q-e*(e<0))+chr$(35+t):return
3000 rem === m t c r b: buy placements ===
3010 it=4*my-8+sr(my-2):p=sq:m$=n$(it)+":"+str$(p1(it))+" mana, respawner"+str$(p2(it))
3020 h$="return: one. space: respawner. x: back":if it=12 then h$="return: five. space: respawner. x: back"
3030 rp=4:gosub 410:sq=p:if k=7 then return
3040 sp=k-5:pr=p1(it):if sp then pr=p2(it)
3050 if it=12 and sp=0 and rs>0 then pr=0
3060 c=fn r(p):q=p:gosub 3310:if ok=0 then 3020
3070 if pr>ma then m$="{lred}that costs"+str$(pr)+" mana. you have"+str$(ma)+".":goto 3020
3080 if pr>0 and my=5 then if rb=2 then m$="{lred}runes are sold twice a phase, no more.":goto 3020
3090 fx=2:gosub 660:ma=ma-pr:rb=rb-(pr>0 and my=5):gosub 1370:if it=12 and sp=0 then 3210
3100 gosub 3270:t=it:gosub 1980:if my=4 then gosub 1950:gosub 780
3105 m$="placed: "+n$(it)+".":if ma<p1(it) then return
3110 goto 3020
3200 rem --- collectors come in fives, and spread through the room
3210 rs=rs+5*pr:c$=chr$(48+c):gosub 3270:rs=rs-1:q=instr(r$(f),c$)
3220 do while q>0 and rs>0:gosub 3310:if ok then gosub 3270:rs=rs-1
3230 q=instr(r$(f),c$,q+1):loop:m$="each rune yields 1 mana next phase.":if rs=0 then return
3240 m$="runes left for another room:"+str$(rs):goto 3020
3260 rem --- put placement it on square q
3270 p$(f)=p$(f)+chr$(q+110)+chr$(35+it+20*sp):z=len(p$(f))-1:goto 960
3300 rem --- is square q of room c free for a placement?
3310 ok=0:if c<6 and c<>1 then m$="{lred}choose a square in a room.":return
3320 if instr(p$(f),chr$(q+110)) or q=hq(f and 3)+13 then m$="{lred}a square holds only one thing.":return
3330 ok=1:return
3400 rem === d: buy a door ===
3410 if ma<1 then m$="{lred}a door costs 1 mana.":return
3420 p=sq:m$="go to a square beside the wall.":h$="arrows move, return choose, x back"
3425 rp=5:gosub 410:sq=p:if k=7 then return
3430 rp=6:m$="which wall?":h$="press the arrow towards it.":gosub 260:gosub 210:gosub 110:gosub 230:m$="":if k<1 or k>4 then return
3440 q=p:e=dr(k):gosub 2960:if u<1 or v<1 or u=v then m$="{lred}a door needs a wall between two rooms.":return
3450 if u>1 and u<5 and v>1 and v<5 then m$="{lred}stairwells may not join each other.":return
3460 if instr(d$(f),b$) then m$="{lred}there is a door there already.":return
3470 if len(d$(f))>len(l$(f))+24 then m$="{lred}these walls will bear no more doors.":return
3480 fx=2:gosub 660:ma=ma-1:gosub 2910:m$="the door is made.":gosub 1370:goto 1410
3600 rem === v: view the floor ===
3610 p=sq:h$="arrows move, - and + floors, x back"
3620 rp=7:gosub 420:sq=p:return
3700 rem === p: set the party size ===
3710 rp=8:n=ps:h$="arrows set, return pay 2 mana, x back"
3720 m$="party size"+str$(n)+": "+mid$("the guild grows wary.a usual size.        a risk to the heart! ",1-21*(n>3)-21*(n>6),21):gosub 260:gosub 110
3730 if k=1 or k=2 then n=n-(n<10)
3740 if k=3 or k=4 then n=n+(n>3)
3750 if k<>5 and k<>7 then 3720
3760 m$="":if k=7 or n=ps then return
3770 if ma<2 then m$="{lred}a change costs 2 mana.":return
3780 ma=ma-2:ps=n:m$="parties will be"+str$(ps)+" strong.":gosub 1370:gosub 1950:goto 780
3800 rem === o: open the dungeon ===
3810 if op then m$="the dungeon is open already.":return
3820 gosub 1910:if ne then m$="{lred}first build a room on the west wall.":return
3830 rp=9:m$="open for good? guards"+str$(gd)+", party"+fo$:h$="y or return: yes. any other key: no."
3835 if gd<fm then m$="{lred}"+mid$("no guards!weak guards!",1-10*(gd>0),10-2*(gd>0))+" a party's force is"+fo$:h$="open, and risk the heart? y: yes. n: no"
3840 gosub 4920:if ok then op=1:m$="the dungeon is open.":gosub 780
3850 return
4000 rem === e: end the phase ===
4010 if hd(0)+hd(1)+hd(2) then m$="{lred}place the red rooms first. (f helps)":return
4020 i=rnd(-sd):if op then 5010
4030 m$="the dungeon stirs...":h$="":gosub 260:gosub 1910:if fl(dp)>=nd and nw+ne=0 and dp<60 then 4210
4040 ph=ph+1:rb=0:rn=0:gd=0:lu=0:for f=0 to dp:if p$(f)>"" then gosub 4110
4050 next:f=dp:t=dp+1+rn:ma=ma+t:me=me+t:m$="new mana:"+str$(dp+1)+" from floors,"+str$(rn)+" from runes."
4060 gosub 4510:gosub 1950:gosub 1260:gosub 1320:gosub 1410:if op then gosub 1230
4070 goto 710
4100 rem --- floor f: runes yield rn, respawners refill, the rest is swept up
4110 a$="":print"{home}{23 down}";tab(21+(f and 15));"{wht}.";:for z=1 to len(p$(f)) step 2:t=asc(mid$(p$(f),z+1,1))-35:v=int(t/20):t=t-20*v
4120 if t>11 and t<16 then rn=rn+pw(t):if v=0 then v=3
4130 if v<3 then a$=a$+mid$(p$(f),z,1)+chr$(35+t+20*sgn(v)):if t<8 then gd=gd+pw(t):else if t<12 and t-7>lu then lu=t-7
4140 next:p$(f)=a$:return
4200 rem --- the next floor opens, and something is learnt
4210 dp=dp+1:gosub 4310:m$="{yel}the heart sinks to floor"+str$(dp)+"!":h$="":if op=0 then op=1:m$="{yel}floor 1! the dungeon opens to parties."
4220 j=val(mid$("010231402314234",dp,1)):if kr(j)<3 then kr(j)=kr(j)+1:sr(j)=kr(j):h$="you learn: "+n$(4*j+kr(j))+"."
4230 fx=3:gosub 660
4240 rp=17:gosub 280:m$="the dungeon stirs...":h$="":gosub 260:goto 4040
4300 rem --- lay out floor dp: heart, three wells, landing
4310 f=dp:a$="############":for i=1 to 11:a$=a$+"...........#":next:r$(f)=a$+"############":l$(f)="":d$(f)="":j$(f)="":p$(f)="":fl(f)=0
4320 r=0:s=25:p=hq(f and 3):sq=p:gosub 510:gosub 2710:gosub 2810
4330 s=6:gosub 510:for z=1 to 3:p=-(121+z+z)*(f<=20*z):gosub 2710:next
4340 s=31:gosub 510:p=-(hq(f+3 and 3)+13)*(f>0):goto 2710
4500 rem --- deal three rooms, and keep a seed for the next phase
4510 for i=0 to 2:hd(i)=asc(mid$(sl$,fn d(20)))-64:next:sd=fn d(9999999):mx=0:my=0:return
4600 rem --- a new dungeon: its secret list, its firsts, floor 0
4610 i=rnd(-dn):sl$="":do:t=fn d(24):if len(sl$)<3 then t=24+fn d(6)
4620 if instr(sl$,chr$(64+t))=0 then sl$=sl$+chr$(64+t):if len(sl$) and 1 then print".";
4630 loop until len(sl$)=20:for i=0 to 4:kr(i)=0:next
4640 for i=1 to 3:do:j=fn d(5)-1:loop while kr(j):if i=1 then kr(j)=-2*(fn d(100)=1):else kr(j)=fn d(2)-1
4650 next:for i=0 to 4:sr(i)=kr(i):next:sr(3)=0:for i=3 to 5:hd(i)=asc(mid$(sl$,fn d(20)))-64:next
4660 ph=1:dp=0:ma=1:me=0:ps=4:op=0:wa=0:rs=0:rb=0:ov=0:gp=73:for i=20 to 60 step 20:j$(i)="":next
4670 gosub 4310:p$(0)=chr$(sq+136)+chr$(47):gosub 1965:goto 4510
4800 rem === q: give up ===
4810 rp=10:m$="give up this dungeon?":gosub 4910:ov=3*ok:return
4900 rem --- ask m$: ok is 1 for yes
4910 h$="y or return: yes. any other key: no."
4920 gosub 260:gosub 110:ok=-(k$="y" or k=5):m$="":return
4940 rem --- ask m$ and h$, where a stray return must not mean yes
4950 gosub 260:gosub 110:ok=-(k$="y" or k=9 and bc<0):m$="":return
5000 rem === a party visits ===
5010 lu=0:vk=0:for j=0 to dp:for t=8 to 11:if instr(p$(j),chr$(35+t))+instr(p$(j),chr$(55+t)) then if t-7>lu then lu=t-7:vk=pw(t)
5020 next t,j:if rnd(1)<.2*wa-.1*lu then wa=wa-1:goto 5150
5030 rk=int((ph-2)/5+.3*lu+.6*rnd(1)):rk=rk+(rk-7)*(rk>7)-(rk<0):pv=2^rk:pv=int(pv+.5):pn=ps:wo=0:sk=0:hf=f:f=0:pe=fn r(gp)
5040 for j=1 to 3:if fn o(j) then if fn d(3)=1 then f=20*j:pe=j+1
5050 next:m$="{yel}"+mid$(str$(ps),2)+" "+vn$(vk)+" of rank "+mid$(rk$,rk+1,1)+" arrive."
5055 h$="any key skips ahead.":if lu then h$="lured from"+str$(5*lu*lu)+" miles. a key skips."
5060 gosub 260:rw=0:nf=0:nl=0:rz=0:js=0:en=10+ps:wq=gp:if f then wq=instr(r$(f),chr$(48+pe))
5065 for t=0 to 19:lz(t)=0:next:if f<>hf then gosub 710
5070 gosub 7785:pc=0:goto 5420:rem a key typed ahead skips it all
5075 if sk=0 then gosub 7610:dl=60:gosub 7960
5077 goto 5210
5080 if pe=0 or f=dp then 5100
5085 f=f+1:pe=5:m$="they go down to floor"+str$(f)+"...":h$="":gosub 260:if sk=0 then gosub 710:g$="5":gosub 7680:wq=instr(r$(f),"5"):gosub 7785
5090 goto 5210
5100 if pe then ov=1:m$="{lred}they seize the heart!":h$="":goto 5130
5110 t=(ps-pn)*pv+pn:ma=ma+t:me=me+t:if ps=3 or pn=0 then wa=wa-(wa<3):else wa=wa+(wa>0)
5120 m$=e$:h$=mid$(str$(ps-pn),2)+" slain,"+str$(pn)+" left alive: +"+mid$(str$(t),2)+" mana."
5130 rp=16:gosub 7310:gosub 280:if ov then return
5140 goto 4030
5150 rp=15:m$="the guild is wary. nobody comes.":h$="":gosub 280:goto 4030
5200 rem --- they search floor f from room pe, which is 0 if they give up
5210 for j=1 to len(l$(f))/2:b$(j)="":next:en=10+ps:se$="234":tr$="":pc=pe
5220 if p$(f)>"" then for z=1 to len(p$(f)) step 2:j=fn r(asc(mid$(p$(f),z,1))-110):b$(j)=b$(j)+chr$(z):next
5230 c$=chr$(48+pc):se$=se$+c$:tr$=c$+tr$:en=en-1:rw=rw+1:m$="":if sk=0 then g$=c$:gosub 7710:pb=pn:pf$=p$(f)
5235 if b$(pc)>"" then gosub 5510
5240 if sk=0 then 5410
5250 if pe=0 or pc=1 then 5080
5260 if en<=0 then pe=0:e$="worn out, they turn for home.":goto 5080
5300 rem --- pick a door to a room not yet seen, going back if need be
5310 n=0:c$=left$(tr$,1):z=instr(j$(f),c$)
5320 do while z:a$=mid$(j$(f),z-1+2*(z and 1),1):if instr(se$,a$)=0 then n=n+1:if rnd(1)*n<1 then pc=asc(a$)-48
5330 z=instr(j$(f),c$,z+1):loop:if n then 5230
5340 tr$=mid$(tr$,2):if tr$>"" and sk=0 then g$=left$(tr$,1):gosub 7710
5345 if tr$>"" then 5310
5350 pc=1:if sk=0 then m$="no door! they tunnel to the heart room.":h$="":gosub 260:fx=1:gosub 660:dl=60:gosub 7960
5360 goto 5230
5400 rem --- show what happened in room pc. a key skips the rest
5410 if m$>"" then gosub 7810
5415 if pe>0 and pc=1 and peek(208)=0 then tq=hq(f and 3)+13:gosub 7750:dl=30:gosub 7960
5420 rp=14:get k$:if k$=chr$(3) then 6910
5430 if k$>"" or js then sk=1:gosub 230:m$="skipping ahead...":h$="":gosub 260:do:loop while joy(2)>127
5440 on 1+sgn(pc) goto 5075,5250
5450 gosub 7610:gosub 7785:goto 5420:rem after run/stop
5500 rem --- all that is in room pc meets them together
5510 df=0:tb=0:ob=0:fp=0:b$=b$(pc):for j=1 to len(b$):gosub 5810:if t<8 then df=df+pw(t):u=t+4 and 7:if u>=fp then fp=u:v$=n$(t)
5520 if t>7 and t<12 then if t-7>tb then tb=t-7
5530 if t>15 and t<20 then ob=ob+pw(t):w$=n$(t)
5540 next:if df+tb+ob=0 then return
5550 en=en-ob/pv:bo=1+tb/4:df=df*bo:mt=2*pn*pv*(.75+rnd(1)/2):mz=mt:wo=wo+df*(.75+rnd(1)/2):n=int(wo/3/pv):if n>pn then n=pn
5560 m$="no guard stands in their way.":if ob then m$="the "+w$+" wears them down."
5570 if df then nf=nf+1:m$="{lred}"+v$+"{wht}: force"+str$(int(df))+" against"+str$(int(mt))
5580 wo=wo-3*pv*n:pn=pn-n:h$=mid$(str$(n),2)+" slain. ":ok=1
5590 for j=1 to len(b$):gosub 5810:if t<4 and mt<pw(t)*bo then ok=0:goto 5610
5595 if t<4 then mt=mt-pw(t)*bo
5600 if t<8 or t>15 then gosub 5860
5610 next:e$="":if ok=0 then e$="they are beaten back."
5620 if pn+pn<=ps then e$="the rest flee.":if pn=0 then e$="none is left to tell of it."
5630 if e$>"" then pe=0:h$=h$+e$:return
5640 if tb=0 then h$=h$+"they press on.":return
5650 for j=1 to len(b$):gosub 5810:if t>7 and t<12 then gosub 5860
5660 next:wo=0:en=en+tb:h$=h$+"the loot revives them.":return
5800 rem --- the jth placement of the room: t, at z, a respawner if v
5810 z=asc(mid$(b$,j))+1:t=asc(mid$(p$(f),z,1))-35:v=int(t/20):t=t-20*v:return
5850 rem --- it is used up, and counted for the report
5860 mid$(p$(f),z,1)=chr$(95+t-20*v):lz(t)=lz(t)+1:nl=nl+1:rz=rz+v:return
6000 rem === s: save. the old file goes only when the new one is whole ===
6010 m$="saving...":h$="":gosub 260:trap 6610:dopen#1,"core.save":if ds=74 then 6640
6015 if ds=62 then close 1:goto 6060
6020 for j=1 to 5:z$(j)="":next:j=1:for i=1 to 64:get#1,a$:if a$=cr$ then j=j+1:else if a$<>chr$(34) then z$(j)=z$(j)+a$
6025 if j>5 or st then i=64
6030 next:close 1:trap:m$="replace a save that cannot be read?":if z$(1)<>id$ then 6045
6035 t=val(mid$(z$(5),2,3)):if z$(3)=str$(dn) and t<=ph then 6060
6040 m$="replace dungeon"+left$(z$(3),7)+", phase"+str$(t)+"?"
6045 rp=13:h$="a disk holds one game. y: yes. n: no.":gosub 4950:if ok=0 then m$="not saved.":return
6050 m$="saving...":h$="":gosub 260
6060 gosub 6710:trap 6610:scratch"core.new":if ds>19 then 6640
6070 dopen#1,"core.new",w:if ds>19 then 6640
6080 print#1,id$:print#1,n:ck=0:for z=1 to n:a$=z$(z):gosub 6560:print#1,chr$(34);a$;chr$(34):z$(z)="":next:print#1,ck:if ds>19 then 6640
6090 dclose#1:if ds>19 then 6640
6100 scratch"core.save":rename"core.new" to "core.save":if ds>19 then 6640
6110 trap:m$="{lgrn}saved.":return
6300 rem === l: load. nothing changes until all of it has been checked ===
6310 rp=11:m$="leave this game for the saved one?":gosub 4910:if ok=0 then return
6320 ok=0:m$="loading...":h$="":gosub 260:trap 6610:dopen#1,"core.save":if ds>19 then 6640
6330 input#1,a$:if a$<>id$ then m$="the save is damaged or another version.":goto 6660
6340 input#1,n:if n<34 or n>454 or st then 6630
6350 ck=0:for z=1 to n:input#1,a$:if st then z=n:ck=-1:else z$(z)=a$:gosub 6560
6360 next:if ck<0 then 6630
6370 input#1,t:if t<>ck or n<>34+7*val(z$(4)) then 6630
6380 dclose#1:trap:gosub 6810:gosub 1965:ok=1:m$="{lgrn}dungeon"+str$(dn)+" is resumed.":goto 1210
6550 rem --- add line z, a$, to the checksum ck
6560 ck=3*ck+len(a$):if a$>"" then for i=1 to len(a$):ck=ck+i*asc(mid$(a$,i,1)):next
6570 ck=ck-999983*int(ck/999983):char,11,23,"{wht}"+str$(int(100*z/n))+"%":return
6600 rem --- trouble with the disk
6610 if er=5 then m$="there is no disk drive.":resume 6660
6620 resume 6630
6625 rem a failed input# leaves get reading the file, until a get# ends well
6630 m$="the saved game is damaged.":trap 6690:get#1,a$:goto 6660
6640 m$=left$("disk error: "+ds$,39):if ds=62 then m$="there is no saved game on this disk."
6650 if ds=74 then m$="there is no disk in the drive."
6660 m$="{lred}"+m$:trap 6680:close 1
6670 trap:return
6680 resume 6670
6690 resume 6660
6700 rem --- the game as n lines z$()
6710 z$(1)=str$(dn):z$(2)=str$(sd):z$(3)=str$(ph):z$(4)=str$(dp):z$(5)=str$(ma):z$(6)=str$(me):z$(7)=str$(ps):z$(8)=str$(op):z$(9)=str$(wa)
6720 z$(10)=str$(rs):z$(11)=str$(rb):z$(12)=str$(gp):z$(13)=sl$:z$(14)=str$(f):z$(15)=str$(sq)
6725 for i=0 to 5:z$(16+i)=str$(hd(i)):z$(22+i)=str$(4*kr(i)+sr(i)):next
6730 n=27:for i=0 to dp:z$(n+1)=r$(i):z$(n+2)=l$(i):z$(n+3)=d$(i):z$(n+4)=j$(i):z$(n+5)=left$(p$(i),120):z$(n+6)=mid$(p$(i),121)
6740 z$(n+7)=str$(fl(i)):n=n+7:next:return
6800 rem --- and back again
6810 dn=val(z$(1)):sd=val(z$(2)):ph=val(z$(3)):dp=val(z$(4)):ma=val(z$(5)):me=val(z$(6)):ps=val(z$(7)):op=val(z$(8)):wa=val(z$(9))
6820 rs=val(z$(10)):rb=val(z$(11)):gp=val(z$(12)):sl$=z$(13):f=val(z$(14)):sq=val(z$(15)):for i=20 to 60 step 20:j$(i)="":next
6830 for i=0 to 5:hd(i)=val(z$(16+i)):t=val(z$(22+i)):kr(i)=int(t/4):sr(i)=t and 3:next:n=27
6840 for i=0 to dp:r$(i)=z$(n+1):l$(i)=z$(n+2):d$(i)=z$(n+3):j$(i)=z$(n+4):p$(i)=z$(n+5)+z$(n+6):fl(i)=val(z$(n+7)):n=n+7:next
6850 for i=1 to n:z$(i)="":next:return
6900 rem === run/stop. poke 808,107 makes it a key like any other, so no turn is cut in two ===
6910 sprite 1,0:sprite 2,0:sound 1,0,0:color 4,1:print"{home}{home}{clr}{lgrn}";chr$(12);"the game is stopped. nothing is lost."
6915 print"{down}to go back, type {wht}cont{lgrn} and press return.":print"after an error, type {wht}goto 50{lgrn} instead."
6920 print"{down}run, or changing a line, ends this game."
6925 if peek(212)=63 then 6925:rem until the key is let go
6930 poke 808,110:end
6940 rem --- empty the gosub stack, as an error would, redraw, and ask question rp again
6950 poke 808,107:if rp=0 then run
6955 poke 125,255:poke 126,9:gosub 6990:if rp>18 then on rp-18 goto 7115,7210
6960 if rp<14 then gosub 1965
6965 if rp<18 then s1=s:r1=r:n1=n:gosub 1210:gosub 260:s=s1:r=r1:n=n1
6970 on rp gosub 1870,2025,2430,3030,3425,3430,3620,3720,3830,4810,6310,2340,6045,5450,5150,5130,4240,7515:goto 1130
6980 rem --- the machine as the game wants it
6990 bank 15:vol 8:color 0,1:color 4,1:print chr$(142);chr$(11);:return
7000 rem --- the title
7010 color 0,1:color 4,1:print"{home}{home}{clr}"
7020 print"{wht}    QQ  Q Q Q  Q  QQ QQQ  QQ  Q  Q":print"{cyn}    Q Q Q Q QQ Q Q   Q   Q  Q QQ Q":print"{lblu}    Q Q Q Q Q QQ Q Q QQ  Q  Q Q QQ"
7030 print"    Q Q Q Q Q  Q Q Q Q   Q  Q Q  Q":print"{blu}    QQ  QQQ Q  Q  QQ QQQ  QQ  Q  Q{down}"
7040 print"{yel}          SSS  SS  SSS  SSSS":print"{lred}         S    S  S S  S S":print"         S    S  S SSS  SSS"
7050 print"{red}         S    S  S S S  S":print"          SSS  SS  S  S SSSS":return
7100 rem --- ask for the dungeon's number dn, or load a game
7110 nu$="":goto 7120
7115 gosub 7010:rem after run/stop
7120 rp=19:char,10,14,"{wht}you are the dungeon.":char,4,16,"{gry2}after a chapter of a web story"
7125 char,4,21,"{gry3}or just {yel}return{gry3} for a new one,":char,4,22,"or {yel}l{gry3} to load a saved game."
7130 char,4,19,"{yel}dungeon number? {wht}"+nu$+"{rvon} {rvof} ":gosub 110:if k$="x" and nu$>"" then nu$=left$(nu$,len(nu$)-1)
7140 if k$>="0" and k$<="9" and len(nu$)<6 then nu$=nu$+k$
7145 if k$="l" then gosub 6320:if ok then ov=0:mx=0:my=0:goto 1020
7147 if k$="l" then gosub 260
7150 if k<>5 then 7130
7160 dn=val(nu$):if dn=0 then i=rnd(-ti-1):dn=fn d(99999)
7170 window 0,19,39,24,1:print"{home}{home}";:char,4,19,"{yel}waking dungeon"+str$(dn)+" ":gosub 4610:m$="":goto 1010
7200 rem === the ending ===
7205 fx=5:gosub 660
7210 rp=20:gosub 7010:char,4,14,"{lred}"+mid$("a party has taken the heart.the dungeon has stalled.    the heart falls asleep.",28*ov-27,28)
7220 char,4,16,"{lblu}depth      {wht}"+str$(dp):char,4,17,"{lblu}mana earned{wht}"+str$(me):char,4,18,"{lblu}dungeon    {wht}"+str$(dn)+"{lblu}, phase{wht}"+str$(ph)
7230 char,4,20,"{gry3}the bards call it "+bt$(-(dp>0)-(dp>3)-(dp>7)-(dp>11))+".":char,4,22,"{yel}play again (y/n)?"
7240 gosub 110:if k$="y" or k=5 then gosub 7010:goto 7110
7250 if k$<>"n" then 7240
7260 color 4,14:color 0,12:print"{clr}{lgrn}";chr$(12);:poke 808,110:end:goto 50
7300 rem === the report of a visit ===
7310 sprite 1,0:sprite 2,0:color 4,1+2*ov:a$="the report":gosub 7640:window 23,6,39,22,1:print"{gry3}rooms entered";rw:print"fights";nf
7320 if ov then print"{down}{lred}heart lost!{3 down}":goto 7350
7330 print"{down}{cyn}{rvon}";left$("mana ("+mid$(str$(ma),2)+")"+sp$,16):print"{lgrn}";mid$(str$(ps-pn),2);" slain +";mid$(str$((ps-pn)*pv),2)
7340 print mid$(str$(pn),2);" alive +";mid$(str$(pn),2):print
7350 print"{orng}{rvon}your losses     ":if nl=0 then print"{gry3}none";:goto 7390
7360 j=0:for t=0 to 19:if lz(t) then j=j+1:if j<8 then print gl$(t/4);"{gry3}";right$(str$(lz(t)),2);" ";mid$(n$(t),1-instr(n$(t)," ")*(len(n$(t))>12))
7370 next:if j>7 then print"{up}{gry3}and others      "
7380 if rz then print"{lgrn}";mid$(str$(rz),2);" will respawn";
7390 print"{home}{home}";:return
7500 rem === h: help ===
7510 hz=0
7515 rp=18:restore 8510+60*hz:print"{home}{home}{clr}";:do:read a$:if a$="*" then exit
7520 if left$(a$,1)="=" then print"{yel}{rvon} ";mid$(a$,2);" {rvof}{gry3}":else print a$
7530 loop:char,26,24,"{yel}{rvon} press a key {rvof}":gosub 110:hz=hz+1:on hz goto 7515,1210
7600 rem === the show of a visit. it throws no dice ===
7610 a$="the party":gosub 7640:t=0:u=1:gosub 7980:g$=mid$(r$(f),wq,1):goto 7680
7630 rem --- panel: the heading a$, and who has come
7640 window 23,0,39,22,1:print"{yel}{rvon}";left$(a$+sp$,16):print"{gry3}";vn$(vk);", rank ";mid$(rk$,rk+1,1);"{home}{home}";:x=pn
7650 rem --- the members, x of them alive
7660 u=2+(ps>8):for i=0 to ps-1:char,23+u*i,3,mid$("{wht}Q{down}{left}{lblu}X{wht} {down}{left}{lred}+",1-6*(i>=x),6):next:return
7670 rem --- their energy, and the name of room g$
7680 c=asc(g$)-48:a$=mid$("stair roomheart room",1-10*(f=dp),10):if c>1 then a$=sn$((asc(mid$(l$(f),c+c))-35)/4):if c<5 then a$="stairwell"
7685 sprite 2,0:window 23,6,39,22,1:t=9*en/(10+ps)+.5:t=-t*(t>0):print"{gry3}energy {lgrn}{rvon}";left$("         ",t)
7690 print"{down}{gry3}{rvon}";left$(a$+sp$,16);"{rvof}{home}{home}";:return
7700 rem --- walk from square wq into room g$, by their door
7710 y$=mid$(r$(f),wq,1):if y$=g$ then 7740
7715 z=instr(j$(f),y$):do while z:if mid$(j$(f),z-1+2*(z and 1),1)=g$ then exit
7720 z=instr(j$(f),y$,z+1):loop:if z=0 or peek(208) then gosub 230:wq=instr(r$(f),g$):gosub 7785:goto 7740
7725 z=z-1 or 1:tq=asc(mid$(d$(f),z))-110:e=1+11*(asc(mid$(d$(f),z+1))-35 and 1):if mid$(r$(f),tq,1)=g$ then tq=tq+e:e=-e
7730 gosub 7750:q=tq+e:gosub 7775
7740 on 1+sgn(peek(208)) goto 7680:return
7745 rem --- walk to square tq of this room. q$ spreads out from tq, and w$ has the way back
7750 y$=mid$(r$(f),tq,1):q$=chr$(tq):w$=q$:i=0:do until instr(q$,chr$(wq)) or i=len(q$) or peek(208):i=i+1:q=asc(mid$(q$,i))
7755 for j=1 to 4:t=q+dr(j):if mid$(r$(f),t,1)=y$ then if instr(q$,chr$(t))=0 then q$=q$+chr$(t):w$=w$+chr$(q)
7760 next:loop:do:i=instr(q$,chr$(wq)):if i<2 or peek(208) then exit
7765 q=asc(mid$(w$,i)):gosub 7775:loop:wq=tq:return
7770 rem --- one step to square q, leaving footprints
7775 fx=6:gosub 660:dl=4:u=fn a(q):for a1=1 to 2:mv=mv-14*(mv=160):gosub 230:a=u:if a1=1 then a=(u+fn a(wq))/2
7780 gosub 7790:movspr 1,212,128+a1:gosub 7960:next:wq=q:return
7783 rem --- show their number on square wq, or at offset a
7785 a=fn a(wq)
7790 gosub 210:poke vr+a,176+pn+16*(pn=10):return
7800 rem --- a fight: pb of them met what pf$ held. first the two sides
7810 hm$=h$:h$="":gosub 260:h$=hm$:if peek(208) then 260
7815 fp=0:for j=1 to len(b$):z=asc(mid$(b$,j)):t=asc(mid$(pf$,z+1))-35:t=t+20*(t>19):u=val(mid$("56784444222200003333",t+1,1))
7820 if u then char,39-j,14,gl$(t/4):if u>fp then fp=u
7825 next:t=fp:u=2:gosub 7980:dl=30:gosub 7960:if df=0 then 7850
7830 char,23,16,"{lred}guards"+str$(int(df)):char,23,18,"{lblu}party"+str$(int(mz)):t=mz:if df>t then t=df
7835 dl=2:for i=2 to 16 step 2:char,23,17,"{lred}{rvon}"+left$(sp$,i*df/t+.5):char,23,19,"{lblu}{rvon}"+left$(sp$,i*mz/t+.5)+"{rvof}":gosub 7960:if peek(208) then i=16
7840 next:dl=25:gosub 7960
7845 rem the charge
7850 dl=1:for i=4 to 28 step 4:movspr 1,212+i,130:if fp>4 then movspr 2,300-i,130:else movspr 1,212+i+i,130
7855 gosub 7960:next:fx=4-2*(df=0):gosub 660:color 4,1-2*(df>0):dl=10:gosub 7960:color 4,1:movspr 1,212,130:movspr 2,300,130
7860 rem who fell, on their side and on yours
7865 fx=7:dl=18:x=pb:do while x>pn and peek(208)=0:x=x-1:gosub 660:gosub 7660:gosub 7960:loop:if pn=0 then t=1:u=1:gosub 7980
7870 y=0:fx=1:dl=8:gosub 230:for j=1 to len(b$):z=asc(mid$(b$,j)):if peek(208) then 7880
7875 if mid$(p$(f),z+1,1)<>mid$(pf$,z+1,1) then y=y+1:gosub 660:char,39-j,14,"{gry2}+":gosub 960:gosub 7960
7880 next:gosub 7785:if fp>4 and ok=1 then t=1:u=2:gosub 7980
7885 if fp>2 and fp<5 or fp=2 and y>0 then sprite 2,0
7890 char,23,21,"{lblu}they lose"+str$(pb-pn):char,23,22,"{lred}you lose"+str$(y):gosub 260:dl=90:goto 7960
7950 rem --- wait dl jiffies, or for a key. js notes the fire button
7960 tz=ti:do:js=js or joy(2)>127:loop until abs(ti-tz)>=dl or js or peek(208):return
7970 rem --- show picture t as sprite u: 1 the party, 2 its foe
7980 restore 8410+5*t:read v,a$:if ar$(t)>"" then 7995
7985 for i=1 to 64 step 4:ar$(t)=ar$(t)+chr$(dec(mid$(a$,i,2)))+chr$(dec(mid$(a$,i+2,2)))+chr$(0):next
7990 for i=1 to 15:ar$(t)=ar$(t)+chr$(0):next:ar$(t)=ar$(t)+chr$(23)+chr$(0)+chr$(20)+chr$(0)
7995 sprsav ar$(t),u:movspr u,124+88*u,130:sprite u,1,v,0,1,1,0:return
8000 rem === shapes: name, width, turns, squares. 25-30 are big ===
8010 data short corridor,2,2,xx,corridor,3,2,xxx,long corridor,4,2,xxxx,corner,2,4,xxx.,branching corridor,4,4,xxxx.x..
8020 data closet,2,1,xxxx,fork,3,4,xxx.x.,left bend,3,4,xxxx..,right bend,3,4,xxx..x,zigzag,3,2,xx..xx,zagzig,3,2,.xxxx.
8030 data left hook,4,4,xxxxx...,right hook,4,4,xxxx...x,crossing,3,1,.x.xxx.x.,alcove,3,4,xxxx.x,elbow,3,4,xxxx..x..
8040 data hammer,3,4,xxx.x..x.,cell,3,4,xxxxx.,pantry,3,4,xxx.xx,chamber,3,2,xxxxxx,winding way,3,4,x..xx..xx
8050 data gallery,4,2,xxxxxxxx,shrine,4,4,xxxx.xx.,wedge,3,4,xxxxx.x..
8060 data hall,3,1,xxxxxxxxx,great hall,4,1,xxxxxxxxxxxxxxxx,long hall,4,2,xxxxxxxxxxxx,rotunda,4,1,.xx.xxxxxxxx.xx.
8070 data throne room,4,4,xxxxxxxx.xx.,crypt,4,4,xxxxxxxxxx..,landing,1,1,x
8100 rem === kinds: sign, effect; then ranks g-d: name, two prices, power ===
8110 data "{lred}A","monster: force"
8120 data cave rat,1,10,2,grey wolf,2,20,5,white tiger,4,40,12,hill troll,8,80,28
8130 data "{orng}V","trap: force"
8140 data hidden pit,1,10,3,poison darts,2,20,7,swinging blade,4,40,16,fire jet,8,80,36
8150 data "{yel}$","aids, lures"
8160 data copper coins,1,10,0,smoked meat,2,20,1,sweet berries,4,40,2,gold hoard,8,80,0
8170 data "{cyn}Z","rune: yields"
8180 data collector,1,5,1,mana siphon,2,40,8,mana spring,4,70,12,mana geyser,8,120,20
8190 data "{lgrn}#","obstacle: tires"
8200 data loose rubble,1,10,3,thorn hedge,2,20,7,deep mire,4,40,16,iron gate,8,80,36
8300 rem === the nine commands, visitors, titles ===
8310 data "buy another door for 1 mana.","show another floor.","inspect any square.","set the party size for 2 mana.","let parties in: they bring mana."
8320 data "end this phase.","save the game on disk.","resume the game on disk.","the rules and the keys."
8330 data people,monsters,animals,a cellar,a den,a labyrinth,an abyss,a legend
8340 rem steps up, right, down, left, each with a place for the heart
8350 data -12,65,1,21,12,13,-1,81
8360 rem the panel's rows, and the spacing of their choices
8370 data 1,5,6,5,11,0,12,0,13,0,14,0,15,0,20,6,21,6,22,6
8400 rem === pictures: a colour, and 16 rows of 16 dots in hex ===
8410 data 15,07020f820a820f8207023fe27ff7f7de97c297c0f7c066c006c00c600c601c70:rem an adventurer
8415 data 16,000007e01ff83ffc3ffc318c318c3ffc1e780ff00a5067e61c3803c01c386006:rem a skull
8420 data 8,00002008711c200800001ff83ffc7ffe7ffe01807dbe7c3e7ffe7ffe7ffe6006:rem treasure
8425 data 14,4422ee7744224422ffff442244224422ffff442244224422ffff442244224422:rem an obstacle
8430 data 9,00000000000001002104210423842384738e738e77ce77cef7df0000ffffffff:rem a trap
8435 data 11,0000000000000000000218013c013de13ff15ffafffc3ff80ff80c3018600000:rem the rat
8440 data 13,000014001c003e016e03ff06fffa2ffc7ffc0ffc0ffc0e3c0a160a120a121a36:rem the wolf
8445 data 2,000044037c01fe01ba01feaaeeae7dae57be3ffe1ffe1e1e1b1b331b331b773b:rem the tiger
8450 data 6,c420e7e0e5a0e7e064205ffc7ffc7bf647f607f607f607f007700e380e381e3c:rem the troll
8500 rem === the help pages ===
8510 data =grow,"each phase deals three red rooms. join","them to the heart. green ones can wait.","meet all that is required and the heart"
8520 data "sinks a floor. a full floor pays extra.","a room that fits on no floor goes into","reserve. no slot there? you stall.",""
8530 data =feed,"each floor gives 1 mana a phase. runes","give more. a visitor who leaves gives","1. a slain one: g 1, f 2, e 4, d 8...",""
8540 data =defend,"parties try doors until they find the","heart, and grow stronger as time goes.","{lred}A{gry3} monsters and {orng}V{gry3} traps of one room"
8550 data "fight together. {lgrn}#{gry3} obstacles tire a","party. {yel}${gry3} treasure aids its guards but","lures higher ranks. a respawner is"
8560 data "dear, but is back every phase. under","the map is the next party's force.","",your score is depth; then mana earned.,*
8570 data =keys,"arrows and return pick from the panel,","or press a yellow letter or number."
8575 data "left and right change a placement's","rank, once you know more than one.",""
8580 data "space  turn a room; buy a respawner","f      find a place for a room","- +    floor above, floor below","x      back      q  give up"
8585 data "run/stop  a break: cont comes back",""
8590 data =joystick 2,"fire is return. hold fire and push:","right space, left x, up f, down - or y.",""
8600 data =the map,"{lred}S{gry3} the heart   {wht}>{gry3} stair down","{yel}{rvon}>{rvof}{gry3} entrance: any room on the west wall","{yel}{rvon}<{rvof}{gry3} landing     {rvon}{SHIFT--}{rvof} door"
8610 data "{rvon}20>{rvof} a deep stairwell. any room","that touches it links it. its {orng}orange{gry3}","door opens when both ends are linked.",*
9000 rem === set up. the busiest variables come first ===
9005 poke 808,107:gosub 6990:gosub 7010:char,13,14,"{gry2}one moment..."
9010 dim i,a,l,p,n,q,f,t,j,k,a$,k$,b$,c$,x,y,u,v,z,c,ok,vr,cr,mk,mv,mo,bc,bl,ky$,m$,h$,cr$,s,r,w,h,e,mx,my,px,py,jo,jx,jy
9012 dim lo,hs,hr,hp,hf,nc,nd,nw,ne,it,sp,pr,sq,bk,mh$,v$,w$,e$,hk$,rk$,rc$,ru$,gr$,gw$,sp$,sl$,id$,ck
9014 dim dn,sd,ph,dp,ma,me,op,ps,wa,rs,rb,rn,gp,ov,pn,rk,pv,wo,en,pc,pe,se$,tr$,lu,vk,sk,df,mt,tb,bo,ob,fx
9016 dim rp,gd,fm,fo$,g$,ga,gb,nq,tq,wq,dl,tz,js,a1,y$,q$,pb,pf$,mz,fp,hm$,rw,nf,nl,rz,hz,nu$,s1,r1,n1
9040 def fn d(n)=int(rnd(1)*n)+1:rem a die of n sides
9050 def fn x(q)=2*q-24*int(q/12)-1:def fn y(q)=2*int(q/12)-1:rem column and row of a square
9060 def fn a(q)=2*q+56*int(q/12)-41:rem its offset on the screen
9070 def fn r(q)=asc(mid$(r$(f),q,1))-48:rem its room, or under 1
9080 def fn o(t)=instr(j$(20*t),chr$(49+t)):rem is well t linked at its far end?
9081 rem arrays last: each later variable would have to move them
9082 dim o(16),g(16),u(16),ry(9),rx(9),r$(60),p$(60),dr(4),l$(60),d$(60),j$(60),hd(5),fl(60),pw(19),n$(19),p1(19),p2(19),b$(66),hq(3)
9084 dim sh$(31),sw(31),sy(31),sn$(31),mi$(31),pc$(127),gl$(4),kd$(4),kr(5),sr(5),cq(24),ce(24),ch$(8),vn$(2),bt$(4),lz(19),ar$(8),z$(454)
9090 vr=1024:cr=55296:cr$=chr$(13):sp$="                ":id$="dungeon core 1"
9100 ky$="{up}{rght}{down}{left}"+cr$+" xf-+"+chr$(3):hk$="123456mmmtttcccrrrbbbdfvpoeslh":rk$="gfedcbas":rc$="{red}{gry2}{gry2}{gry2}{yel}"
9110 for i=1 to 11:rc$=rc$+"{lblu}{grn}{pur}{brn}{cyn}{blu}":ru$=ru$+"{SHIFT-*}{SHIFT-*}":gr$=gr$+"{rvon} {rvof} ":next:ru$=mid$(ru$,2)
9120 gr$="{SHIFT--}{gry1}"+left$(gr$,43)+"{gry2}{SHIFT--}":gw$="{SHIFT--}"+sp$+"     {SHIFT--}"
9130 for i=1 to 31:read sn$(i),sw(i),sy(i),sh$(i):next
9140 for j=0 to 4:read gl$(j),kd$(j):for i=4*j to 4*j+3:read n$(i),p1(i),p2(i),pw(i):next i,j
9150 for i=0 to 8:read ch$(i):next:for i=0 to 2:read vn$(i):next:for i=0 to 4:read bt$(i):next
9160 for i=1 to 4:read dr(i),hq(i-1):next:for i=0 to 9:read t,rx(i):ry(i)=23+40*t:next
9210 goto 7110
9500 rem === the variables ===
9510 rem a square is 13+12*row+column,
9511 rem and in a list chr$(110+square).
9512 rem for each floor f, down to dp:
9513 rem r$() map: . rock, # edge, + rock
9514 rem      by a room, or chr$(48+room).
9515 rem      room 1 is the heart or stair,
9516 rem      2-4 wells, 5 the landing
9517 rem l$() rooms: square, 35+4*shape+turn
9518 rem d$() doors: square, 35+south+2*well
9519 rem j$() the two rooms of each door
9520 rem p$() placements: square, 35+4*kind
9521 rem      +rank, +20 if a respawner,
9522 rem      +40 a spent one, +60 gone
9523 rem fl() squares filled
9530 rem dn dungeon  sd seed   ph phase
9531 rem ma mana     me earned op open
9532 rem ps party size   wa guild's wariness
9533 rem rs runes in hand  rb times bought
9534 rem gp entrance   ov 1 taken, 2 stalled, 3 given up
9535 rem sl$ secret list  hd() waiting rooms
9536 rem kr() best and sr() chosen ranks
9540 rem sh$() sw() sy() sn$() shapes, and
9541 rem pc$() mi$() their pictures
9542 rem n$() p1() p2() pw() placements
9543 rem s r shape in hand, turn; px py place
9544 rem o() g() its offsets: map, screen
9545 rem u() colours under it  hs its slot
9546 rem cq() ce() walls for its door
9547 rem mx my panel's marker, ry() rx() its rows; sq the map's marker
9548 rem vr cr screen and colour memory
9549 rem jo jx jy: it is drawn joined, there
9550 rem the party: pn alive, rk rank, pv
9551 rem its worth, wo wounds, en energy,
9552 rem pc room, se$ rooms seen, tr$ trail,
9553 rem lu lure, vk who it draws, sk skip
9554 rem a fight: b$() what each room holds,
9555 rem df force, mt theirs, tb treasure,
9556 rem bo its bonus, ob obstacles
9557 rem gd the guards' force, fm fo$ the next party's
9558 rem the report: rw rooms, nf fights, lz() nl your losses, rz respawners
9559 rem the show: wq their square, mz their force, fp its foe's picture, ar$() pictures
9560 rem m$ h$ message and hint  k$ k key
9561 rem z$() ck id$ a save, sum, version
9562 rem fx a sound effect
9563 rem rp the question being asked, for line 6970
9564 rem f's search: ga nearest so far, gb squares of g$ still worth trying
