1 rem ********************************
2 rem *        treasure hunt         *
3 rem *  scott walpole's 1982 game   *
4 rem *  for the bally astrocade     *
5 rem *  a reconstruction from its   *
6 rem *  directions. c128, 40 cols   *
7 rem ********************************
10 rem variables: list 9500-9599
40 goto 9000
50 rem --- back into the game after run/stop, at page ph
60 if ph=0 then run
70 gosub 6700:on ph goto 9210,9310,1200,400,350,6020
100 rem --- wait for a move d: 1-8 as joy counts, 9 fire, 0 some other key k$
110 j=joy(2):if j=0 then j=joy(1)
120 if j then 160
130 h=0:get k$:if k$="" then 110
140 d=instr(d$,k$):if d>9 then d=9
150 return
160 k$="":if j>127 then d=9:if h<128 then h=j:return
165 if j>127 then 190
170 if h then if abs(j-h)<2 or abs(j-h)=7 then if abs(ti-t)<12 then 190:rem held much the same way: five steps a second
180 t=ti:h=j:d=j:return
190 if fn sk(0) then 130:else 110
200 rem === the main loop: steer the marker ===
210 char,x+x+1,y+y+2,m$
220 gosub 110:if d=9 then 1000
230 if d=0 then 300
240 char,x+x+1,y+y+2,t$(15*y+x):x=x+dx(d):y=y+dy(d)
250 if x<0 or x>14 then x=x-dx(d)
260 if y<0 or y>8 then y=y-dy(d)
270 goto 210
300 rem --- the other keys
310 if k$=sk$ then 6800
320 if k$="?" or k$="h" then 400
330 if k$<>"q" then 220
340 ph=5:goto 360
350 gosub 3000:rem line 70 comes here
360 char,0,24,sp$:char,1,24,"{yel}really quit (y/n)?":gosub 100:if k$=sk$ then 6800
370 ph=3:if k$="y" then 6900
380 gosub 3600:goto 1150
400 rem --- help, until any key
410 ph=4:gosub 7500:char,1,0,"{yel}{rvon} press a key {rvof}":gosub 100:if k$=sk$ then 6800
420 goto 1200
500 rem --- drop the keys in a$ that came too early, and wait until they stop coming
510 h=128:t=-99:rem fire must be let go too
520 if peek(208) then 550
530 if peek(212)=60 or abs(ti-t)<30 then 520:rem 60 is the space bar
540 return
550 if instr(a$,chr$(peek(842))) then get k$:t=ti:goto 520
560 return
600 rem --- sound fx: 1 sand, 2 a find, 3 a key, 4 quicksand, 5 the end
610 poke 4741,255:on fx goto 620,630,640,650,660:rem the poke frees voice 1
620 sound 1,3000,4,1,900,500,3:return
630 sound 1,25000,7,0,14000,2800,0:return
640 sound 1,17200,23,0,8580,2145,0:return
650 sound 1,6000,30,1,900,150,1:return
660 sound 1,26000,59,0,8580,4290,0:return
1000 rem === uncover square q, which hides object o ===
1005 if f$>"" then t$(q)=u$:i=int(q/15):char,2*(q-15*i)+1,i+i+2,u$:rem cover the last find
1010 q=15*y+x:o=g(q):char,x+x+1,y+y+2,p$(o):n=n+1:v=v(o):r$=r$(o):q$=chr$(65+x)+chr$(49+y)
1015 f$=p$(o):u$=t$(q):t$(q)=f$+"{up}"
1020 if db then v=v+v
1030 on o gosub 2000,2000,2000,2000,2100,2200,2300,2300,2300,2300,2400,2300,2500
1035 fx=1:if v then fx=2-(o<6)-2*(o=6)
1037 gosub 600
1040 s(p)=s(p)+v:n$=c$(p)+"player"+str$(p)+"{gry3} digs "+q$+": {wht}"+n$(o):if v then n$=n$+"{yel} +"+mid$(str$(v),2)
1050 n$=n$+cr$+"{gry3}"+r$:gosub 3500:i=p:if v then gosub 3200
1060 sleep 1:if o>0 and o<6 and not fn sk(0) then sleep 1
1065 if nk=6 then 6000
1070 x(p)=x:y(p)=y:if o=12 then 1140:rem an extra turn
1100 rem --- on to the next player who has a turn
1120 i=p:p=p+1+np*(p=np):gosub 3200:if db then db=db-1:gosub 3400
1130 if z(p) then z(p)=0:goto 1120
1140 x=x(p):y=y(p):gosub 3600
1150 a$=dg$:gosub 500:goto 220
1200 rem --- draw the island afresh, and play on
1210 ph=3:gosub 3000:goto 1150
2000 rem --- a key counts once, and only in order
2010 if o<nk then v=0:r$="that key is already found.":return
2020 if o>nk then v=0:r$="too soon! remember where it lies.":return
2030 nk=nk+1:if nk=5 then r$="{yel}the treasure is unlocked!"
2040 h$="":gosub 3300:goto 3700
2100 rem --- the treasure
2110 if nk<5 then v=0:r$="it is locked! remember this place.":return
2120 nk=6:return
2200 rem --- lose a turn
2210 z(p)=1:return
2300 rem --- the object moves to a blank square
2310 gosub 2600:g(q)=0:return
2400 rem --- the compass points from here to what is wanted next
2410 i=int(w(nk)/15):j=w(nk)-15*i:a$=ns$(sgn(i-y)+1):if i<>y and j<>x then a$=a$+"-"
2420 if i=y or j=x then a$="due "+a$
2430 h$=n$(nk)+" is "+a$+we$(sgn(j-x)+1)+" of "+q$:gosub 3700:goto 2300
2500 rem --- 2x score: the rest of this turn, then one for each player
2510 db=np+1:gosub 3400:goto 2300
2600 rem --- hide object o in a blank square j
2610 do:j=int(rnd(1)*135):loop while g(j):g(j)=o:return
3000 rem === the island and its panels ===
3010 gosub 3900:char,1,0,"{yel}treasure hunt {gry2}board"+str$(bn):char,1,1,"{gry2}a b c d e f g h i j k l m n o"
3020 for i=0 to 8:char,0,i+i+2,"{gry2}"+chr$(49+i):for j=15*i to 15*i+14:print t$(j);:next j,i
3030 for i=1 to np:gosub 3200:next:gosub 3300:gosub 3400:gosub 3500:gosub 3700:goto 3600
3200 rem --- the score of player i
3210 a$="       ":if z(i) then a$="{gry2}stuck"
3220 char,32,3*i-1,c$(i)+"player"+chr$(48+i)+"{down}{7 left}{wht}"+right$("      "+str$(s(i)),7)+"{down}{7 left}"+a$:return
3300 rem --- the keys found so far
3310 char,32,15,"{gry2}keys{down}{4 left}":for i=1 to 4:print "{gry1}";:if i<nk then print"{yel}{rvon}";
3320 print chr$(48+i);"{rvof}";left$(" ",4-i);:next:a$=n$(nk):if nk=5 then a$="chest"
3330 char,32,18,"{gry2}find{down}{4 left}{yel}"+a$:return
3400 rem --- the 2x score lamp
3410 if db then color 4,5:char,29,0,"{yel}{rvon} 2x score {rvof}":return
3420 color 4,7:char,29,0,"          ":return
3500 rem --- the news, beside a picture of the last find
3510 window 1,21,39,22,1:if f$>"" then print f$;:window 4,21,39,22
3520 print n$;"{home}{home}";:return
3600 rem --- whose turn it is, and their marker
3610 m$=c$(p)+"{rvon}UI{down}{2 left}JK{rvof}":a$=c$(p)+"{rvon}player"+chr$(48+p)+"{rvof}":char,32,3*p-1,a$
3620 char,1,24,c$(p)+"{rvon} player"+str$(p)+" {rvof}{gry2} arrows, return digs, ? help":char,x+x+1,y+y+2,m$:return
3700 rem --- the last compass reading
3710 char,1,23,"{cyn}"+left$(h$+sp$,38):return
3900 rem --- an empty page
3910 color 0,1:color 4,7:print"{home}{home}{clr}";:return
6000 rem === the end ===
6010 fx=5:gosub 600
6020 ph=6:gosub 3900:y=1:gosub 7300:v=0:for i=1 to np:if s(i)>v then v=s(i)
6025 next:char,4,11,c$(p)+"player"+str$(p)+"{gry3} lifts out the treasure":j=0
6030 for i=1 to np:char,11,12+i,c$(i)+"player"+str$(i)+"{wht}"+right$(sp$+str$(s(i)),8):if s(i)=v then j=j+1:o=i:print"{yel} *";
6040 next:a$="player"+str$(o)+" wins!":if j>1 then a$="a tie for first place!"
6050 if np=1 then a$="now try for fewer points!"
6060 char,19-len(a$)/2,18,"{yel}{rvon} "+a$+" {rvof}"
6070 a$="board"+str$(bn)+" took"+str$(n)+" digs":char,20-len(a$)/2,20,"{gry3}"+a$
6080 char,2,23,"{gry2}return or fire plays again. q quits.":a$=d$:gosub 500
6090 gosub 100:if d=9 then 9200
6100 if k$=sk$ then 6800
6110 if k$="q" then 6900
6120 goto 6090
6700 rem --- take over the machine: run/stop becomes an ordinary key, and return does not repeat
6710 poke 808,107:poke 2594,0:vol 8:print chr$(142);chr$(11);
6720 def fn sk(i)=peek(208)>0 and peek(842)=3:rem is run/stop the next key?
6730 return
6800 rem --- run/stop: a clean screen that says how to go back
6810 gosub 6950:print"the game is stopped. nothing is lost."
6820 print"{down}to go back, type {wht}cont{lgrn} and press return.":print"after an error, type {wht}goto 50{lgrn} instead."
6830 print"{down}run, or changing a line, ends this game.";
6840 if peek(212)=63 then 6840:rem run/stop is still down
6850 poke 808,110:end
6860 goto 50
6900 rem --- quit
6910 gosub 6950:print"farewell. run plays again.":goto 6840
6950 rem --- give the screen back to basic
6960 sound 1,0,0:color 4,14:color 0,12:poke 2594,128:print"{home}{home}{clr}{lgrn}";chr$(12);:return
7000 rem --- the title page
7010 gosub 3900:window 4,0,38,9
7020 print"{wht}{3 CBM-I} {CBM-I}{CBM-I}{CBM-F} {3 CBM-I} {CBM-D}{CBM-I}{CBM-F} {CBM-D}{CBM-I}{CBM-I} {CBM-I} {CBM-I} {CBM-I}{CBM-I}{CBM-F} {3 CBM-I}"
7030 print" {yel}{rvon} {rvof}  {rvon} {rvof} {rvon} {rvof} {rvon} {rvof}   {rvon} {rvof} {rvon} {rvof} {rvon} {rvof}   {rvon} {rvof} {rvon} {rvof} {rvon} {rvof} {rvon} {rvof} {rvon} "
7040 print" {yel}{rvon} {rvof}  {rvon} {CBM-F}{rvof}{CBM-K} {rvon} {CBM-I}{rvof}  {rvon} {CBM-I} {rvof} {CBM-C}{rvon}{CBM-I}{CBM-C}{rvof} {rvon} {rvof} {rvon} {rvof} {rvon} {CBM-F}{rvof}{CBM-K} {rvon} {CBM-I}"
7050 print" {orng}{rvon} {rvof}  {rvon} {rvof} {rvon} {rvof} {rvon} {rvof}{CBM-I}{CBM-I} {rvon} {rvof} {rvon} {rvof} {CBM-I}{CBM-I}{rvon}{CBM-D}{rvof} {rvon}{CBM-F}{rvof}{CBM-I}{rvon}{CBM-D}{rvof} {rvon} {rvof} {rvon} {rvof} {rvon} {rvof}{CBM-I}{CBM-I}"
7060 print"        {wht}{CBM-I} {CBM-I} {CBM-I} {CBM-I} {CBM-I} {CBM-I} {3 CBM-I}"
7070 print"        {cyn}{rvon} {rvof} {rvon} {rvof} {rvon} {rvof} {rvon} {rvof} {rvon} {CBM-C} {rvof}  {rvon} "
7080 print"        {lblu}{rvon} {CBM-I} {rvof} {rvon} {rvof} {rvon} {rvof} {rvon} {rvof}{CBM-C}{rvon} {rvof}  {rvon} "
7090 print"        {blu}{rvon} {rvof} {rvon} {rvof} {rvon}{CBM-F}{rvof}{CBM-I}{rvon}{CBM-D}{rvof} {rvon} {rvof} {rvon} {rvof}  {rvon} "
7110 y=9:gosub 7300
7120 char,5,18,"{wht}a game by scott walpole, 1982":char,8,19,"{lblu}for the bally astrocade"
7130 char,2,20,"{gry2}a reconstruction from its directions":return
7300 rem --- the beach, from row y down
7310 window 2,y,38,y+9
7320 print" {lgrn}{CBM-D}{rvon}{CBM-V} {CBM-C}{rvof}{CBM-D}{rvon}  {rvof}{CBM-I}  {wht}{CBM-V} {brn}{CBM-I}{rvon}        {rvof}{CBM-I} {wht}{CBM-C}  {lgrn}{CBM-I}{rvon}  {rvof}{CBM-F}{rvon}{CBM-V} {CBM-C}{rvof}{CBM-F}"
7330 print" {grn}{rvon}{CBM-D}{rvof}{CBM-B}{rvon}{CBM-V}{CBM-D} {CBM-F}{CBM-C}{CBM-B}{rvof}{CBM-B} {wht}{CBM-D} {brn}{rvon} {rvof} {yel}{CBM-I}{rvon} {rvof}{CBM-F}{CBM-I}{rvon}{CBM-C}{rvof}{CBM-I} {brn}{rvon} {rvof} {wht}{CBM-V} {grn}{rvon}{CBM-B}{rvof}{CBM-B}{rvon}{CBM-V}{CBM-D} {CBM-F}{CBM-C}{CBM-B}{CBM-F}"
7340 print"  {grn}{rvon}{CBM-D}{rvof}{CBM-V} {brn}{rvon} {rvof} {grn}{CBM-C}{rvon}{CBM-F}{rvof}    {yel}{rvon}   {lred} {yel}  {cyn} {yel}   {rvof}    {grn}{rvon}{CBM-D}{rvof}{CBM-V} {brn}{rvon} {rvof} {grn}{CBM-C}{rvon}{CBM-F}"
7350 print"    {brn}{rvon}{CBM-K}{rvof}{CBM-K}       {orng}{rvon} {CBM-F}  {CBM-I}{CBM-I}  {CBM-D} {rvof}       {brn}{rvon}{CBM-K}{rvof}{CBM-K}"
7360 print"    {brn}{rvon} {rvof}        {orng}{rvon} {CBM-K}  {yel}{CBM-K}{rvof}{CBM-K}{orng}{rvon}  {rvof}{CBM-K}{rvon} {rvof}        {brn}{rvon} "
7370 print"   {brn}{CBM-D}{rvon} {rvof}{CBM-K}     {yel}{CBM-I} {orng}{rvon} {CBM-V}      {CBM-C} {yel}{rvof}{CBM-D}{rvon}{CBM-C}{rvof}     {brn}{rvon}{CBM-K} {rvof}{CBM-F}"
7380 print"{yel}{CBM-I}{CBM-I}{rvon}                                {rvof}{CBM-I}{CBM-I}"
7390 print"{lblu}{rvon}{CBM-I} {rvof}{CBM-I}{rvon}{CBM-I}{CBM-I} {rvof}{CBM-I}{rvon}{CBM-I}{CBM-I} {rvof}{CBM-I}{rvon}{CBM-I}{CBM-I} {rvof}{CBM-I}{rvon}{CBM-I}{CBM-I} {rvof}{CBM-I}{rvon}{CBM-I}{CBM-I} {rvof}{CBM-I}{rvon}{CBM-I}{CBM-I} {rvof}{CBM-I}{rvon}{CBM-I}{CBM-I} {rvof}{CBM-I}{rvon}{CBM-I}{CBM-I} {rvof}{CBM-I}{rvon}{CBM-I}"
7410 print"{home}{home}";:return
7500 rem --- the help page
7510 gosub 3900:window 1,2,39,23
7520 print"{gry3}steer with {cyn}arrow keys{gry3} or a {cyn}joystick{gry3}.":print"dig with {cyn}return{gry3}, {cyn}space{gry3} or {cyn}fire{gry3}."
7530 print"find keys {yel}1 2 3 4{gry3} in order, then the":print"treasure. the highest score wins."
7540 print"alone, try for the lowest. {cyn}q{gry3} quits.{home}{home}";
7550 for i=4 to 13:j=-(i>8):gosub 7600:next
7560 char,1,23,"{gry2}keys, treasure and lose a turn stay":char,1,24,"put. the rest move when found.":return
7600 rem --- object i in column j of the table
7610 a$=n$(i):v=ct(i):if i=4 then a$="keys":v=4
7620 char,1+19*j,3*(i-5*j)-4,p$(i)+"{up} {wht}"+a$:char,3+19*j,3*(i-5*j)-3,"{yel}"+str$(v(i))+"{gry2} pts, x"+mid$(str$(v),2):return
8000 rem === bury everything on board bn ===
8010 gosub 3900:char,9,9,"{gry3}burying the treasure...":i=rnd(-bn):for i=0 to 134:g(i)=0:next
8020 for o=1 to 13:char,3*o-2,12,p$(o):for i=1 to ct(o):gosub 2610:next:w(o)=j:next
8030 for i=1 to np:s(i)=0:z(i)=0:x(i)=7:y(i)=4:next:p=1:x=7:y=4:nk=1:db=0:n=0:h$=""
8035 if f$>"" then t$(q)=u$:f$=""
8040 n$="{gry3}somewhere here lies {yel}key 1{gry3}. move the"+cr$+"marker to any square, and dig!":goto 1200
9000 rem === set up. the busiest variables come first ===
9010 gosub 6700:dim j,h,k$,d,x,y,t,d$,m$,i,o,p,a$,q,v,n$,r$,q$,h$,cr$,sp$,np,nk,db,n,bn,fx,ph,f$,u$,dg$,sk$
9020 dim t$(134),dx(8),dy(8),g(134),s(4),z(4),x(4),y(4),c$(4),n$(13),p$(13),r$(13),v(13),ct(13),w(13),ns$(2),we$(2),l$(4)
9030 cr$=chr$(13):sk$=chr$(3):dg$=" "+cr$+chr$(141):d$="{up}{up}{rght}{rght}{down}{down}{left}{left}"+dg$:for i=1 to 13:sp$=sp$+"   ":next
9040 gosub 7000:char,2,22,"{gry2}charting the island"
9050 for i=1 to 8:read dx(i),dy(i):next:for i=0 to 2:read ns$(i),we$(i):next
9060 for i=1 to 4:read c$(i),a$:l$(i)=a$+"{rvon} {CBM-N}{down}{2 left}{CBM-P}{SHIFT-@}{up}{rvof}":next
9070 for i=0 to 13:read n$(i),v(i),ct(i),p$(i),r$(i):next
9080 for i=0 to 8:read a$:print".";:for j=0 to 14:t$(15*i+j)=l$(val(mid$(a$,j+1,1))):next j,i
9090 goto 9220
9200 rem --- which board
9205 q$=""
9210 gosub 7000
9220 ph=1:char,2,23,"{gry2}or just return or fire for a new one"
9230 char,2,22,"{yel}board number?{wht} "+q$+"{rvon} {rvof}"+left$(sp$,15):gosub 100:if k$=sk$ then 6800
9240 if k$=chr$(20) and q$>"" then q$=left$(q$,len(q$)-1)
9250 if k$>="0" and k$<="9" and len(q$)<6 and q$+k$<>"0" then q$=q$+k$
9260 if d<>9 then 9230
9270 np=1:bn=val(q$):if bn=0 then i=rnd(-ti-1):bn=int(rnd(1)*99999)+1
9300 rem --- the p in the corner: how many players
9310 ph=2:gosub 7500:if k$=" " then a$=k$:gosub 500
9320 char,0,0,"{yel}{rvon}p{rvof} {wht}"+chr$(48+np)+"{yel} players? 1-4, then return or fire":gosub 100:if k$=sk$ then 6800
9330 if k$>="1" and k$<="4" then np=val(k$)
9340 if (d=1 or d=3) and np<4 then np=np+1
9350 if (d=5 or d=7) and np>1 then np=np-1
9360 if d<>9 then 9320
9370 goto 8000
9500 rem === the variables ===
9510 rem a square is 15*row+column: 0-134
9511 rem g()  its object  t$() its tile
9512 rem x,y  the marker  m$   its look
9513 rem q,q$ the square dug, its name
9514 rem f$   its find    u$   its tile
9520 rem object o: 0 none, 1-4 the keys,
9521 rem   5 treasure, 6 lose a turn,
9522 rem   7-13 those that move
9523 rem n$() name    p$() picture
9524 rem v()  points  ct() how many
9525 rem r$() remark  w()  where hidden
9530 rem player p of np
9531 rem s()  score   z()  turn to miss
9532 rem c$() colour  x(),y() marker
9540 rem nk   next key, 5 treasure, 6 end
9541 rem db   doubled turns left
9542 rem v,r$ this find's points, remark
9543 rem n$   news    h$   compass
9544 rem bn   board   n    digs so far
9545 rem ph   the page: 1 board number,
9546 rem   2 players, 3 island, 4 help,
9547 rem   5 really quit, 6 the end
9550 rem d    a move  d$   keys for moves
9551 rem dx(),dy() its step
9552 rem h    stick held, t its last step
9553 rem ns$(),we$() compass points
9554 rem l$() kinds of land, sp$ blanks
9555 rem fx   a sound effect
9556 rem dg$  keys that dig, sk$ run/stop
10000 rem --- the eight steps of a joystick, and the compass points
10010 data 0,-1,1,-1,1,0,1,1,0,1,-1,1,-1,0,-1,-1
10020 data north,west,"","",south,east
10100 rem --- the colours of a player and of a kind of land
10110 data "{wht}","{blu}","{yel}","{orng}","{cyn}","{grn}","{lred}","{gry1}"
10200 rem --- objects: name, points, how many, picture, remark
10210 data nothing,0,0,"{gry1}.,{down}{2 left},.",only sand.
10220 data key 1,100,1,"{yel}W{CBM-R}{down}{2 left}{wht}1 ",the first lock turns. now key 2.
10230 data key 2,100,1,"{yel}W{CBM-R}{down}{2 left}{wht}2 ",the second lock turns. now key 3.
10240 data key 3,100,1,"{yel}W{CBM-R}{down}{2 left}{wht}3 ",the third lock turns. now key 4.
10250 data key 4,100,1,"{yel}W{CBM-R}{down}{2 left}{wht}4 ",""
10260 data treasure,500,1,"{orng}{CBM-I}{CBM-I}{down}{2 left}{yel}{rvon}$${rvof}","{yel}the lid swings open. gold!"
10270 data lose a turn,5,6,"{lred}MN{down}{2 left}NM",quicksand! you miss your next turn.
10280 data coins,10,20,"{yel} Q{down}{2 left}QQ",a handful of doubloons.
10290 data pearl,50,12,"{gry2}U{wht}Q{down}{2 left}{gry2}JK",as big as a gull's egg.
10300 data ruby,150,8,"{red}{rvon}{$a9}{$7f}{down}{2 left}{rvof}{$7f}{$a9}",it glows like an ember.
10310 data crown,300,4,"{yel}AA{down}{2 left}{pur}{rvon}ZZ{rvof}",some king must be missing this.
10320 data compass,20,10,"{cyn}n^{down}{2 left}_{SHIFT-+}",the needle swings and settles.
10330 data extra turn,25,6,"{lgrn}+1{down}{2 left}>>",a second wind. dig again!
10340 data 2x score,15,5,"{pur}{rvon}2x{down}{2 left}!!{rvof}",all points are doubled for a round!
10400 rem --- the island: 1 sea, 2 sand, 3 jungle, 4 rock
10410 data 111222211122211
10420 data 122233222223221
10430 data 123333332333321
10440 data 223344333333222
10450 data 233444433113321
10460 data 223344333113321
10470 data 122333333333422
10480 data 112232222334442
10490 data 111222112222221
