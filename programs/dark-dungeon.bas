1 rem ********************************
2 rem *         dark dungeon         *
3 rem *  robert pellegrino's game,   *
4 rem *  from loadstar 128 issue 40  *
5 rem *  a reconstruction from its   *
6 rem *  manual. c128, 40 columns    *
7 rem ********************************
10 rem variables: list 9500-9599
20 goto 9000
50 rem --- go back into the game, at step ph
60 if ph=0 then run
70 poke 125,255:poke 126,9:gosub 6950:rem the pokes forget every open gosub
80 if ph<5 then gosub 7000:on ph goto 9220,9260,9290,9310
90 on ph-4 goto 7600,1000,1090,3100,1440,6600
100 rem --- ask q$ on row y: up to w letters or digits, in a$
110 char,2,y,sp$
120 char,2,y,"{yel}"+q$+"{wht} "+ty$+"{rvon} {rvof} "
130 gosub 200:if k=13 then 175
135 if k>64 then if k<91 then 180
140 if k>47 and k<58 or k=32 and ph=6 and ty$>"" then 180
150 if k=20 and ty$>"" then ty$=left$(ty$,len(ty$)-1):goto 120
160 if ph=6 and ty$="" and (k=256 or instr("{up}{down}{rght}{left}",k$)>0) then 1600
170 if k<>141 then 130
175 a$=ty$:ty$="":return
180 if len(ty$)<w then ty$=ty$+chr$(k):print"{2 left}";chr$(k);"{rvon} {rvof} ";
190 goto 130
200 rem --- wait for a key k$ or the joystick. k is its code, 256 for fire
210 if ph<6 then getkey k$:goto 240
220 get k$:if k$>"" then 240
225 jy=joy(2):if jy=0 then jh=0:goto 220
230 if jh or jy<128 and (jy and 1)=0 then 220
235 jh=1:k=256:k$=mid$("{up} {rght} {down} {left}",jy,1):if jy>127 then return
240 k=asc(k$):if k>3 then if k<193 then return
242 if k>192 and k<219 then k=k-128
245 if k=3 then 6850
248 return
250 rem --- the name of room j, in r$
260 r$=str$(j):r$=k$(k(j))+left$(r$,2)+" "+right$(r$,1):return
270 rem --- picture pc at column i, row j
280 window i,j,i+14,j+6,1:print p$(pc);"{home}{home}";:return
300 rem --- an empty page headed t$
310 color 0,1:color 4,1:print"{home}{home}{clr}{orng}U";hh$;"I";v$;"J";hh$;"K";
320 if t$>"" then char,3,0,"{yel}{rvon} "+t$+" {rvof}"
330 return
350 rem --- wait for any key
360 char,2,24,"{orng}"+left$(h$,22)+"{yel}{rvon} press a key {rvof}":goto 200
370 rem --- pause n jiffies. a key or the joystick sets sk, which skips the show
375 t0=ti
380 jy=joy(2):if jy>0 and jh=0 or peek(208) then sk=1
385 jh=sgn(jy):if sk=0 and abs(ti-t0)<n then 380
390 rem --- drop a waiting return or space. any other key stays typed
395 if peek(208) then if instr(cr$+" "+chr$(141),chr$(peek(842))) then get k$:sk=1:goto 395
398 return
400 rem --- the dungeon screen, but for its middle panel
410 t$="":gosub 300:char,0,8,"{CBM-Q}"+hh$+"{CBM-W}":char,0,18,"{CBM-Q}"+hh$+"{CBM-W}":char,2,24,ft$:pc=-1:ws=0
420 gosub 500:goto 800
500 rem --- top panel: the room
510 if l(p) then r=l(p)
515 n$=n$(p):k=k(r):color 4,1-2*(k=2)
520 if np>1 or pc<0 then print"{home}{3 rght}";c$(p);"{rvon} ";n$;" {rvof}{orng}";left$(h$,8):if ws then char,2,8,h$:ws=0
530 if np>1 then for i=1 to np:on -(l(i)=r and i<>p) gosub 600:next
540 if k=2 then n=m(r):else n=100*p+r+1000*k:if t$(r)>"" then n=n-.5
545 if l(p)=0 then n=12
550 if n<>pc then gosub 630
560 j=r:gosub 250:window 18,1,37,7,1:print"{wht}";r$:print"{gry3}from ";f$(p):t$=t$(r)
570 if t$="" then print"{down}{lblu}nothing to pick up{home}{home}";:return
580 print"{yel}{rvon} treasure {rvof} {cyn}p{gry3} ";:if k=2 then print"steals";:else print"takes";
585 for i=1 to len(t$):print cr$;i$(instr(i$,mid$(t$,i,1)));:next
590 print"{home}{home}";:return
600 rem --- name player i, who is here too
610 if ws=0 then ws=1:char,3,8,"{gry3} with "
620 print c$(i);n$(i);" ";:return
630 rem --- the room's picture, with its ways out
635 if n-pc=.5 then if k<6 then pc=n:char,12,5,"  ":return:rem only the treasure has gone
638 pc=n:if pc>13 and k<6 then 655
640 window 2,1,17,7,1:if pc<14 then print p$(pc);"{home}{home}";:return
645 print p$(kp(k));"{gry2}";:goto 665
655 dp=r/10:window 2,1,17,7,1:print bp$(dp);c$(p);o$(16);:if t$(r)>"" then print o$(17);
660 if k=3 then print o$(18);
662 print left$(bp$(dp),1);:rem the doors take the wall's colour
665 n=w(r):if o$(n)="" then gosub 1750
670 print o$(n);"{home}{home}";:return
700 rem --- middle panel: actions, news, hints
705 window 2,9,37,17,1:k=k(r):if k=2 then 770
710 if k=1 then k=8+(r*3 and 7):rem one of eight remarks
715 n=w(r):print"{lblu}";s$(k):print"{cyn}(";w$(n);") d u p t m ap x q h{down}":gosub 1700
720 t$="":if r=78 then if fn vp(p)>=4000 then t$="{cyn}x{lgrn} leaves: you win "
730 if lk(p) then if k(lk(p))=4 then t$=t$+"{cyn}u"+str$(lk(p))+"{gry3} unlocks it   "
735 if s(p)<3 then t$=t$+"{cyn}return{gry3} rests      "
740 if ws then t$=t$+"{cyn}ap{gry3} starts a duel  "
745 if te(p) then t$=t$+"{cyn}tel 25{gry3} teleports  "
750 if li(p) then if al>1 then t$=t$+"{cyn}lit{gry3} robs a rival  "
755 if instr(b$(p),"p") then t$=t$+"{cyn}d{gry3} drinks a potion "
756 if ws then gosub 1900:if i then 1950
758 if h(p)<=50 then t$="{lred}{rvon}  unlocking a room would kill you  {rvof}{2 cyn}"+t$
760 if len(t$)>40 then if y<15 then char,0,6,mid$(t$,41,39)
762 char,0,7,x$(n):if n<15 then print"or {cyn}arrows";
765 print cr$;left$(t$,39);"{home}{home}";:return
770 rem --- the same near a monster, with the odds
772 j=r:gosub 250:print"{lred}";r$;" {wht}";mn$(m(r));"{lred} kill total{wht}";str$(mk(m(r))):print"{cyn}am ap r p d m{down}":gosub 1700
774 if ws then gosub 1900:if i then char,16,1,"{lred}{rvon} ap could kill you {rvof}"
776 n=mk(m(r))-fn b(p):n=-n*(n>0):t$="a roll of"+str$(n+1)+"+ wins,{wht}"+str$(100-10*n)+"%":if n>9 then t$="no roll can win,{wht} 0%"
778 char,0,7,"{cyn}am{gry3} attacks: "+t$:d=mp(m(r))-fn sh(p):d=-d*(d>0):t$="a loss costs"+str$(d)+" health."
780 if n=0 then t$="you cannot lose.":else if d>=h(p) or s(p)<=1 then t$="{lred}{rvon} a loss would kill you {rvof}"
785 print cr$;t$;" {cyn}r{gry3} retreats{home}{home}";:return
800 rem --- bottom panel: the player. a gain is green, a loss red
810 char,3,18,"{lblu} points{yel}"+str$(fn vp(p))+"{lblu} of 4000 {orng}"+left$(h$,4):window 2,19,37,23,1:t$=b$(p)
815 gosub 880
840 print cr$;"{lblu}spells {cyn}lit{wht}";li(p);"{cyn}tel{wht}";te(p);:if instr(t$,"m") then print tab(22);"{cyn}^ magic sword";
850 print cr$;"{lblu}treasures {yel}";left$(t$,25);cr$;mid$(t$,26,35);"{home}{home}";:return
860 rem --- just its first two rows
870 window 2,19,37,20,1:gosub 880:print"{home}{home}";:return
880 i=1:j=1:n=1:hl=p=p0:if hl then i=1+sgn(h(p)-h0):j=1+sgn(int(s(p)-s0+.5)):n=1+sgn(x(p)-x0)
885 print"{lblu}health";hl$(i);h(p);"{rvof}";tab(18);"{lblu}strength";hl$(j);s(p)
890 print"{lblu}experience";hl$(n);x(p);"{rvof}";tab(18);"{lblu}shield{wht}";fn sh(p);:return
900 rem --- sound fx: 1 a find, 2 a wound, 3 a kill, 4 a spell, 5 a death
910 poke 4741,255:on fx goto 920,930,940,950,960:rem the poke frees voice 1
920 sound 1,25000,7,0,14000,2800,0:return
930 sound 1,4000,8,1,600,400,3:return
940 sound 1,17200,23,0,8580,2145,0:return
950 sound 1,30000,24,2,9000,3500,0:return
960 sound 1,5000,60,1,600,70,1:return
1000 rem === the main loop ===
1010 if peek(808)<>107 then gosub 6950:rem after a goto 1000
1015 gosub 400:goto 1030
1020 if np>1 or c then gosub 500
1025 if np>1 or c>4 and c<>8 then gosub 800:else if hl then gosub 860
1030 ph=6:gosub 700
1040 gc=gc+1:if gc>5 then if c<5 and k<>2 and hl=0 or gc>20 then gc=0:i=fre(1):rem collect garbage on a quick turn
1045 if peek(208) then if sk or lt or c=7 or c=18 then gosub 390:rem too late to skip the show
1050 q$="your move?":y=11:w=20:gosub 120:sk=0:p0=0
1060 if a$>"" then 1070
1065 c=0:m$=cr$+n$+" waits.":goto 1230
1070 ar$="":c=(instr(" n   s   e   w   p   d   am  r   ap  u   lit tel x   m   t   h   q   "," "+a$+" ")+3)/4
1075 if c<1 or instr(a$," ") then gosub 1800:if c=0 then e$=left$(a$,9)+" is no command. h is help.":goto 1100
1078 if c>4 then p0=p:h0=h(p):s0=s(p):x0=x(p)
1080 on c goto 2000,2000,2000,2000,2200,2400,2600,2800,3000,3400,3600,3800,4000,6000,6400,7500,4200,2500,1065
1090 ph=6:if c<14 or c>15 then gosub 400:gosub 700:rem after run/stop, ask again
1095 y=11:goto 1080
1100 rem --- refuse with e$: no turn lost
1110 m$=cr$+"{lred}"+e$:lt=0:goto 1030
1200 rem --- the turn is over. a player with rivals sees what came of it
1210 if dd then 1400
1215 if np=1 then if s(p)=3 then if z(p)=0 then sc=0:lt=0:goto 1020
1220 if al>1 then n=0:gosub 370:if sk=0 then gosub 500:gosub 800:t$=c$(p)+n$+"'s turn is over.":gosub 1500:n=50+len(m$):gosub 370
1230 e$="":do:if sc=0 and s(p)<>3 then s(p)=s(p)+sgn(3-s(p))/4:hl=1
1240 sc=0:do:p=p+1+np*(p=np):loop until l(p)
1250 if z(p)=0 then exit
1260 z(p)=z(p)-1:if al>1 then t$=cr$+"{yel}"+n$(p)+" is trapped: a turn lost.":if instr(e$,t$)=0 then e$=e$+t$
1270 loop:lt=np>1:if e$>"" then m$=m$+e$:gosub 1550:if n>4 then m$=e$
1280 goto 1020
1400 rem --- scatter what the dead held, and mourn
1410 for v=1 to np:if l(v)=0 then t$=b$(v):b$(v)="":g(v)=0:gosub 5700
1420 next:dd=0:gosub 500:gosub 800:goto 1450
1440 gosub 400
1450 ph=9:pc=12:gosub 640:t$="{lred}death in the dark!":gosub 1500:gosub 390:gosub 350:char,2,24,ft$:if al=0 then 6600
1460 m$="":for v=1 to np:if l(v)=0 then m$=m$+cr$+n$(v)+" is dead."
1470 next
1480 ph=6:if ag then ag=0:lt=0:goto 1020:rem a duel's winner moves again
1490 goto 1230
1500 rem --- fill the middle panel with the news, headed t$
1510 gosub 1550:window 2,9,37,17,1:print t$;left$("{2 down}",-2*(n<7));"{wht}";m$;"{home}{home}";:return
1550 rem --- the number of lines of news, in n
1560 n=0:i=0:do:i=instr(m$,cr$,i+1):n=n+sgn(i):loop while i:return
1600 rem --- an arrow walks or retreats, and fire does the obvious thing
1610 if k=256 then 1640
1620 i=instr("{up}{down}{rght}{left}",k$):a$=mid$("nsew",i,1):if k(r)=2 and r+d(i)=b(p) then a$="r"
1630 return
1640 a$="":if t$(r)>"" and s(p)>=1 then a$="p"
1650 if k(r)=2 then a$="am"
1660 if r=78 and fn vp(p)>=4000 then a$="x"
1670 return
1700 rem --- up to four lines of news, which end on row y
1710 t$=m$:if lt then t$="{lblu}last turn:{wht}"+m$
1720 if len(m$)>80 then j=n:gosub 1550:i=n:n=j:if i>3 then t$=mid$(m$,2)
1730 print"{wht}";t$;:y=peek(235):return
1750 rem --- put together the doors and the words for the ways out n
1760 o$(n)=o$(n and 1)+o$(n and 2)+o$(n and 4)+o$(n and 8)
1770 x$(n)=x$(n and 1)+x$(n and 2)+x$(n and 4)+x$(n and 8):return
1800 rem --- a$ in whole words: command c, or 0, and what follows it in ar$
1810 if left$(a$,3)="go " and len(a$)>3 then a$=mid$(a$,4)
1820 n=instr(a$+" "," ")-1:do:i=instr(a$," "):if i then a$=left$(a$,i-1)+mid$(a$,i+1)
1830 loop while i:t$=a$:gosub 1870:if c then return
1840 if n=len(a$) and n>2 and val(right$(a$,2))>9 then n=n-2:rem as in u41
1850 t$=left$(a$,n):ar$=mid$(a$,n+1):gosub 1870:if c=0 and n>0 then a$=t$
1860 return
1870 c=0:for j=0 to 1:i=instr(vb$(j)," "+t$+"="):if i then c=val(mid$(vb$(j),i+len(t$)+2,2))
1880 next:return
1900 rem --- i is not 0 if a lost duel here would kill
1910 i=0:for j=1 to np:if l(j)=r and j<>p then if int(3*x(j)/10)-fn sh(p)>=h(p) and fn b(p)-fn b(j)<8 then i=j
1920 next:return
1950 rem --- warn of that among the hints
1960 r$="    a lost duel would kill you     ":if h(p)<=50 then r$="a lost duel or unlocking would kill"
1970 t$="{lred}{rvon}"+r$+"{rvof}{2 cyn}"+t$:goto 760
2000 rem === n s e w: walk ===
2010 if k(r)=2 then e$="the "+mn$(m(r))+" bars the way.":goto 1100
2020 if (w(r) and wb(c))=0 then e$="there is no way "+d$(c)+".":goto 1100
2030 j=r+d(c):b=r:f$="the "+d$(op(c)):m$=cr$+n$+" goes "+d$(c)+"."
2100 rem --- step or teleport into room j
2110 if k(j)=4 then lk(p)=j:gosub 250:m$=m$+cr$+"{yel}"+r$+" is locked!{wht}"+cr$+n$+" bounces back.":goto 1200
2120 v=p:gosub 5000:if k(j)<>2 then 1200
2130 m$=m$+cr$+"{lred}the "+mn$(m(j))+" rises to meet you!":lt=0:goto 1020
2200 rem === p: pick up ===
2210 if t$(r)="" then e$="there is nothing to pick up.":goto 1100
2220 if s(p)<1 then e$="you are too weak to pick it up.":goto 1100
2230 t$=left$(t$(r),1):t$(r)=mid$(t$(r),2):i=instr(i$,t$):m$=cr$+n$+" takes "+i$(i)+"{wht}."
2240 if i<6 then b$(p)=b$(p)+t$:g(p)=g(p)+tv(i):x(p)=x(p)+10
2250 if t$="l" then li(p)=li(p)+1
2260 if t$="t" then te(p)=te(p)+1
2270 if rnd(1)<.125 then z(p)=fn d(4):m$=m$+cr$+"{yel}a booby trap! turns lost:"+str$(z(p))
2280 fx=1:gosub 900:on -(k(r)=2) gosub 5400:goto 1200
2400 rem === d: drink ===
2410 i=instr(b$(p),"p"):if i=0 then e$="you have no potion.":goto 1100
2420 b$(p)=left$(b$(p),i-1)+mid$(b$(p),i+1):g(p)=g(p)-tv(1):sc=1:m$=cr$+n$+" drinks a potion."
2430 if rnd(1)<.25 then 2460
2440 s(p)=s(p)+2:h(p)=h(p)+60:m$=m$+cr$+"{lgrn}power! strength +2, health +60.":goto 2470
2460 s(p)=s(p)-1:m$=m$+cr$+"{lred}poison! strength -1, health -25.":v=p:d=25:cs$="poisoned by a potion.":gosub 5600
2470 gosub 5400:goto 1200
2500 rem === attack: the player named, or else the monster, or else a player ===
2510 n=k(r)=2:for i=1 to np:if n$(i)=ar$ then n=0
2520 next:if n=0 then 3000
2600 rem === am: attack the monster ===
2610 if k(r)<>2 then e$="there is no monster to attack.":goto 1100
2620 m=m(r):f=fn f(p):g=mk(m):e$="beat the kill total of"+str$(g):gosub 4600
2625 m$=cr$+n$+" rolls"+str$(dv)+": force"+str$(f)+" to"+str$(g)+"."
2630 if f<=g then 2660
2640 k(r)=3:v(r)=3:x(p)=x(p)+mx(m):fx=3:gosub 900
2650 m$=m$+cr$+"{lgrn}the "+mn$(m)+" is slain!"+cr$+"experience +"+mid$(str$(mx(m)),2)+".":gosub 4700:goto 1200
2660 s(p)=s(p)-1:sc=1:m$=m$+cr$+"{lred}the "+mn$(m)+" wins. strength -1."
2670 v=p:d=mp(m):cs$="slain by the "+mn$(m)+".":gosub 5500:gosub 4800:goto 1200
2800 rem === r: retreat ===
2810 if k(r)<>2 then e$="there is no monster to run from.":goto 1100
2820 v=p:gosub 5200:goto 1200
3000 rem === ap: attack a player ===
3010 n=0:for i=1 to np:if l(i)=r and i<>p then n=n+1:o=i
3020 next:if n=0 then e$="there is nobody here to attack.":goto 1100
3030 if n>1 or ar$>"" then q$="attack whom?":gosub 4400:if o=0 then 1100
3040 if l(o)<>r then e$=n$(o)+" is not in this room.":goto 1100
3050 f=fn f(p):g=fn f(o):m$=cr$+"force: "+n$+str$(f)+", "+n$(o)+str$(g)+"."
3055 e$="beat "+n$(o)+"'s"+str$(g)+" by 2":g=g+1:gosub 4600:g=g-1
3060 if abs(f-g)<2 then m$=m$+cr$+"{yel}stalemate.":gosub 5400:goto 1200
3070 v=o:o=p:n=2:if f<g then o=v:v=p:n=1
3080 gosub 5800:d=int(3*x(o)/10):cs$="slain by "+n$(o)+" in a duel.":gosub 5500:if l(v) then gosub 5200
3090 gosub 5400:ag=o=p and l(p)>0:gosub 500:gosub 800:goto 3110
3100 gosub 400
3110 ph=8:t$="{yel}"+n$(o)+" wins the duel!":gosub 1500:gosub 390:gosub 350:char,2,24,ft$:if dd then 1400
3120 m$=left$(m$,instr(m$,"."))+cr$+"{yel}"+n$(o)+" wins the duel.":goto 1480
3400 rem === u: unlock ===
3410 if k(r)=2 then e$="the "+mn$(m(r))+" gives you no time.":goto 1100
3420 q$="unlock which room?":gosub 4300:if j=0 then 1100
3430 if k(j)<>4 then e$="room "+a$+" is not locked.":goto 1100
3440 k(j)=1:v(j)=0:gosub 250:m$=cr$+n$+" unlocks "+r$+"."+cr$+"health -50."
3450 v=p:d=50:cs$="worn out by a lock.":gosub 5600:goto 1200
3600 rem === lit: lightning ===
3610 if k(r)=2 then e$="no spell works near a monster.":goto 1100
3620 if li(p)=0 then e$="you have no lightning spell.":goto 1100
3630 if al=1 then e$="there is nobody to aim at.":goto 1100
3640 q$="lightning at whom?":gosub 4400:if o=0 then 1100
3650 li(p)=li(p)-1:v=o:m$=cr$+"{yel}"+n$+" hurls lightning!":fx=4:gosub 900
3660 if rnd(1)<.35 then v=p:m$=m$+cr$+"{lred}it backfires!"
3670 if len(t$(r))=4 then m$=m$+cr$+"{wht}but this room is full.":goto 1200
3680 if b$(v)="" then m$=m$+cr$+"{wht}but "+n$(v)+" has no treasure."
3690 n=4-len(t$(r)):gosub 5800:goto 1200
3800 rem === tel: teleport ===
3810 if k(r)=2 then e$="no spell works near a monster.":goto 1100
3820 if te(p)=0 then e$="you have no teleport spell.":goto 1100
3830 q$="teleport to which room?":gosub 4300:if j=0 then 1100
3840 if j=78 then e$="no spell can reach the exit.":goto 1100
3850 te(p)=te(p)-1:b=0:f$="thin air":m$=cr$+n$+" teleports.":fx=4:gosub 900:goto 2100
4000 rem === x: leave the dungeon ===
4010 if r<>78 then e$="the exit is in room 7 8.":goto 1100
4020 if fn vp(p)<4000 then e$="you have only"+str$(fn vp(p))+" of 4000 points.":goto 1100
4030 fx=3:gosub 900:goto 6600
4200 rem === q: quit ===
4210 q$="really quit (y/n)?":ar$="":gosub 4550:if left$(a$,1)<>"y" then 1030
4220 p0=0:goto 6850
4300 rem --- ask for a room j, or 0
4310 gosub 4550:gosub 4500:j=0:if len(a$)=2 and n<79 then if k(n) then j=n
4320 e$="a room is row 1-7, column 1-8: 25.":return
4400 rem --- ask for a rival o, or 0
4410 gosub 4550:o=0:for i=1 to np:if n$(i)=a$ then o=i
4420 next:if a$="" then e$="type a player's name.":return
4430 if o=0 then e$="nobody is called "+a$+".":return
4440 if o=p then o=0:e$="you cannot attack yourself.":return
4450 if l(o)=0 then o=0:e$=a$+" is dead."
4460 return
4500 rem --- a$ as a number n, or 0 if it is not one
4510 n=0:if a$="" then return
4520 for i=1 to len(a$):if mid$(a$,i,1)>"9" then return
4530 next:n=val(a$):return
4550 rem --- ask q$, unless the command came with its answer
4560 a$=left$(ar$,8):if a$="" then ph=7:w=8:gosub 100:ph=6
4570 return
4600 rem --- show: the die rolls for force f, which must beat g, as e$ says
4610 dv=f-fn b(p):n=0:gosub 370:if sk then return
4620 t$=" 1  2  3  4  5  6  7  8  9  10":n=g-fn b(p):n=-3*n*(n>0):if n>30 then n=30
4630 window 2,12,37,17,1:print"{down}{wht}";e$:print"{gry3}with";fn b(p);"plus the die:{down}"
4640 print"   {lred}{rvon}";left$(t$,n);"{lgrn}";mid$(t$,n+1);"{rvof}{home}{home}";:j=0:e=0
4650 do:char,5+3*j,15,"   ":j=e-10*int(e/10):char,5+3*j,15,"{yel}{CBM-*}{rvon} {rvof}{SHIFT-POUND}":e=e+1
4660 sound 2,9000+900*j,1,0,0,0,3:n=1+e/5:gosub 370:loop until sk or e=10+dv
4670 n=40:goto 370
4700 rem --- show: the monster crumbles
4710 j=1:do until sk or j>7:char,2,j,"{wht}{14 CBM-+}":n=3:gosub 370:char,2,j,left$(sp$,15):j=j+1:loop
4720 if sk=0 then pc=9:gosub 640:gosub 800:t$="{lgrn}victory!":gosub 1500:n=45:gosub 370
4730 return
4800 rem --- show: the monster lunges
4810 e=0:do until sk or e=4:e=e+1:color 4,3-(e and 1):window 2,1,17,7,1:i=2+(e and 1):j=1:gosub 270:n=6:gosub 370:loop
4820 pc=-1:return
5000 rem --- v arrives in room j from b, which is f$
5010 if k(j)<>5 then 5040
5020 v(j)=5:do:j=u(rnd(1)*nu):loop while k(j)=4
5030 b=0:f$="a tunnel":gosub 250:m$=m$+cr$+"{yel}a hidden tunnel! "+n$(v)+" slides"+cr$+"down to "+r$+"."
5040 l(v)=j:b(v)=b:f$(v)=f$:lk(v)=0:v(j)=k(j):c(j)=w(j) and 6
5050 if w(j) and 1 then c(j-10)=c(j-10) or 2
5060 if w(j) and 8 then c(j-1)=c(j-1) or 4
5070 return
5200 rem --- v retreats from room r
5210 j=b(v):if j=0 or r=11 then 5240
5220 b=r:i=1:do until j+d(i)=r:i=i+1:loop
5230 f$="the "+d$(i):goto 5260
5240 do:j=u(rnd(1)*nu):loop while k(j)=2 or k(j)=4 or j=r
5250 b=0:f$="a blind run"
5260 gosub 250:m$=m$+cr$+"{wht}"+n$(v)+" retreats to "+r$+".":goto 5000
5400 rem --- a monster may turn on anyone in its room
5410 if k(r)<>2 then return
5420 v=fn d(np):if rnd(1)<.4 then return
5430 for i=1 to np:if l(v)<>r then v=v+1+np*(v=np)
5440 next:if l(v)<>r then return
5450 d=mp(m(r))-fn sh(v):d=-d*(d>0):m$=m$+cr$+"{lred}the "+mn$(m(r))+" hits "+n$(v)+" for"+str$(d)+"."
5460 cs$="slain by the "+mn$(m(r))+".":goto 5600
5500 rem --- d hits on v, less the shield
5510 d=d-fn sh(v):if d<0 then d=0
5520 m$=m$+cr$+"{lred}"+n$(v)+" takes"+str$(d)+" hits."
5600 rem --- v loses d health, and may die of cause cs$
5610 h(v)=h(v)-d:if h(v)>0 and s(v)>0 then fx=2:on sgn(d) goto 900:return
5620 t$="strength":if h(v)<=0 then h(v)=0:t$="health"
5630 if s(v)<0 then s(v)=0
5640 m$=m$+cr$+"{wht}"+n$(v)+" is dead: no "+t$+" left,"+cr$+cs$:cs$(v)=cs$:l(v)=0:al=al-1:dd=1:fx=5:goto 900
5700 rem --- scatter the treasures in t$
5710 if t$="" then return
5720 for i=1 to len(t$):do:j=u(rnd(1)*nu):loop while len(t$(j))>3:t$(j)=t$(j)+mid$(t$,i,1):next:return
5800 rem --- v drops n treasures in room r
5810 t$=right$(b$(v),n):n=len(t$):b$(v)=left$(b$(v),len(b$(v))-n)
5820 if n=0 then return
5830 m$=m$+cr$+"{yel}"+n$(v)+" drops"+str$(n)+left$(" treasures",10+(n=1))+"."
5840 for i=1 to n:g(v)=g(v)-tv(instr(i$,mid$(t$,i,1))):next
5850 n=4-len(t$(r)):t$(r)=t$(r)+left$(t$,n):t$=mid$(t$,n+1):goto 5700
6000 rem === m: the map ===
6010 t$="dungeon"+str$(dn):gosub 300:char,6,1,"{gry3}1   2   3   4   5   6   7   8"
6020 for i=1 to 7:char,2,3*i-1,"{gry3}"+str$(i)+" "
6030 for j=10*i+1 to 10*i+8:print g$(v(j));e$(c(j));:next j,i
6040 char,3,22,"{gry1}{CBM-+}{gry3} unexplored {lblu}{rvon} {rvof}{gry3} explored {pur}{rvon}#{rvof}{gry3} locked"
6050 char,3,23,"{lred}{rvon}!{rvof}{gry3} monster {grn}{rvon}V{rvof}{gry3} dead monster {orng}{rvon}W{rvof}{gry3} tunnel"
6060 t$="":for i=1 to np:if l(i)=0 then 6090
6070 a$=c$(i)+"{rvon}"+chr$(48+i)+"{rvof}":t$=t$+a$+left$(n$(i),7-(np<4))+" ":j=int(l(i)/10)
6080 char,4*(l(i)-10*j)+3-2*(i and 1),3*j-1-(i>2),a$
6090 next:char,2,24,t$:char,24,0,"{yel}{rvon} press a key {rvof}":ph=7:gosub 200:goto 1000
6400 rem === t: the totals ===
6410 t$="totals":gosub 300:window 3,2,37,23:gosub 6500
6420 window 3,13,37,23:for i=1 to 5:print i$(i);tab(15);"{gry3}";right$(" "+str$(tv(i)),4);" points":next
6430 print"{down}{gry3}points are treasure + experience.":print"take 4000 to the exit, room 7 8.{home}{home}";
6440 ph=7:gosub 350:goto 1000
6500 rem --- the score table
6510 print"{lblu}name    health  exp. treas. points":print"{orng}";left$(h$,34);
6520 for i=1 to np:t$=str$(h(i)):if l(i)=0 then t$="dead"
6530 print cr$;c$(i);n$(i);tab(14-len(t$));t$;:t$=str$(x(i)):print tab(20-len(t$));t$;
6540 t$=str$(g(i)):print tab(27-len(t$));t$;:t$=str$(fn vp(i)):print tab(34-len(t$));t$;
6550 if ph=10 and l(i)=0 then print cr$;"{lred} ";cs$(i);
6560 next:return
6600 rem === the end ===
6610 ph=10:gosub 6700:q$="play again (y/n)?":y=23:w=3
6620 do:gosub 100:a$=left$(a$,1):loop until a$="y" or a$="n"
6630 if a$="y" then run
6640 gosub 6900:print"farewell. run plays again.":gosub 6930:end:goto 50
6700 rem --- the last page
6710 t$="dungeon"+str$(dn):gosub 300:pc=12-(al>0):i=13:j=1-(np<4):gosub 270:window 3,j+7-(np<4),37,22,1
6720 if al then color 4,8:print"{yel}";n$;" wins!":print"{gry3}daylight at last, and a fortune to":print"spend in it."
6730 if al=0 then print"{lred}the dungeon wins.":print"{gry3}nobody comes out. the gate swings":print"open for the next brave fool."
6740 print:gosub 6500:print"{home}{home}";:return
6850 rem --- run/stop: a clean screen that says how to go back
6860 gosub 6900:print"the game is stopped. nothing is lost.":print"{down}to go back, type {wht}cont{lgrn} and press return."
6870 print"after an error, type {wht}goto 50{lgrn} instead.":print"{down}run, or changing a line, ends this game.";
6880 gosub 6930:end:goto 50
6900 rem --- give the screen back to basic
6910 vol 0:color 4,14:color 0,12:poke 248,0:poke 2594,128:print"{home}{home}{clr}{lgrn}";chr$(12);:return
6930 rem --- and the run/stop key, once it is up
6940 do:loop while peek(212)=63:poke 808,110:return
6950 rem --- take them: run/stop becomes a key like any other, and no key repeats
6960 poke 808,107:poke 2594,64:poke 248,192:vol 8:print chr$(142);chr$(11);:return:rem 248 stops scrolling
7000 rem --- the title page
7010 t$="":gosub 300:window 3,1,38,9
7020 print"       {wht}{rvon}{CBM-F}{CBM-D}{CBM-F}{rvof}{CBM-F}  {rvon}{CBM-V}{CBM-C}{rvof}  {rvon}{CBM-F}{CBM-D}{CBM-F}{rvof}{CBM-F} {rvon}{CBM-F}{rvof}{CBM-K}{rvon}{CBM-K}{CBM-D}"
7030 print"       {cyn}{rvon}{CBM-K}{rvof}{CBM-K} {rvon} {rvof} {rvon}{CBM-K}{rvof}{CBM-K}{rvon}{CBM-K}{rvof}{CBM-K} {rvon}{CBM-K}{CBM-C}{CBM-V}{rvof}{CBM-V} {rvon}{CBM-K}{CBM-C}{CBM-D}"
7040 print"       {lblu}{rvon}{CBM-K}{rvof}{CBM-K} {rvon} {rvof} {rvon}{CBM-K}{CBM-D}{CBM-F}{rvof}{CBM-K} {rvon}{CBM-K}{rvof}{CBM-K}{rvon}{CBM-F}{rvof}{CBM-F} {rvon}{CBM-K}{CBM-D}{CBM-C}"
7050 print"       {blu}{rvon}{CBM-V}{CBM-C}{CBM-V}{rvof}{CBM-V} {rvon}{CBM-V}{rvof}{CBM-K}{rvon}{CBM-K}{CBM-C}{rvof} {rvon}{CBM-V}{rvof}{CBM-K}{CBM-C}{rvon}{CBM-C}{rvof} {rvon}{CBM-V}{rvof}{CBM-K}{rvon}{CBM-K}{CBM-C}{rvof}"
7060 print"{yel}{rvon}{CBM-F}{CBM-D}{CBM-F}{rvof}{CBM-F} {rvon}{CBM-F}{rvof}{CBM-K}{rvon}{CBM-K}{CBM-D}{rvof} {rvon}{CBM-F}{rvof}{CBM-F}{CBM-C}{rvon}{CBM-D}{rvof} {CBM-D}{rvon}{CBM-D}{CBM-I}{rvof}{CBM-K} {rvon}{CBM-F}{CBM-D}{CBM-I}{CBM-F}{rvof} {CBM-D}{rvon}{CBM-D}{CBM-F}{rvof}{CBM-F} {rvon}{CBM-F}{rvof}{CBM-F}{CBM-C}{rvon}{CBM-D}"
7070 print"{lred}{rvon}{CBM-K}{rvof}{CBM-K} {rvon} {rvof} {rvon}{CBM-K}{rvof}{CBM-K}{rvon}{CBM-K}{rvof}{CBM-K} {rvon}{CBM-K} {rvof}{CBM-F}{CBM-K} {rvon} {rvof}    {rvon}{CBM-K}{CBM-C}{rvof}{CBM-I}  {rvon} {rvof}  {rvon} {rvof} {rvon}{CBM-K} {rvof}{CBM-F}{CBM-K}"
7080 print"{orng}{rvon}{CBM-K}{rvof}{CBM-K} {rvon} {rvof} {rvon}{CBM-K}{rvof}{CBM-K}{rvon}{CBM-K}{rvof}{CBM-K} {rvon}{CBM-K}{rvof}{CBM-C}{rvon} {rvof}{CBM-K} {rvon} {rvof} {rvon}{CBM-F}{CBM-D}{rvof} {rvon}{CBM-K}{rvof}{CBM-K}   {rvon} {rvof}  {rvon} {rvof} {rvon}{CBM-K}{rvof}{CBM-C}{rvon} {rvof}{CBM-K}"
7090 print"{red}{rvon}{CBM-V}{CBM-C}{CBM-V}{rvof}{CBM-V} {CBM-C}{rvon}{CBM-C}{CBM-V}{rvof}{CBM-V} {rvon}{CBM-V}{rvof}{CBM-F}{CBM-C}{CBM-K} {CBM-C}{rvon}{CBM-C}{CBM-V}{rvof}{CBM-V} {rvon}{CBM-V}{CBM-C}{rvof}{CBM-I}{rvon}{CBM-V}{rvof} {CBM-C}{rvon}{CBM-C}{CBM-V}{rvof}{CBM-V} {rvon}{CBM-V}{rvof}{CBM-F}{CBM-C}{CBM-K}{home}{home}";
7100 char,6,18,"{wht}a game by robert pellegrino":char,6,19,"{lblu}from loadstar 128, issue 40"
7110 char,4,20,"{gry3}a reconstruction from its manual"
7150 rem --- and its pictures
7160 pc=10:i=4:j=10:gosub 270:pc=7:i=22:goto 270
7200 rem --- ask q$ under the title, with the hint e$
7210 char,2,23,sp$:char,2,23,"{gry3}"+e$:y=22:goto 100
7500 rem === h: help ===
7510 hp=1
7600 rem --- the three help pages, from page hp
7602 ph=5:do:on hp gosub 7610,7700,7800:hp=hp+1:loop until hp>3:if al then 1000
7604 gosub 7000:goto 9280
7610 t$="the quest":gosub 300:window 3,2,37,23
7620 print"{gry3}fifty-six rooms lie under loadstar":print"tower. be first to get {yel}4000{gry3} points"
7630 print"and leave alive by room {yel}7 8{gry3}.":print"{down}{gry3}type a command, then press return.{down}"
7640 print"{cyn}n s e w  {gry3}walk, as the arrows do":print"{cyn}p        {gry3}pick up a treasure":print"{cyn}d        {gry3}drink a potion"
7650 print"{cyn}u 41     {gry3}unlock a room: 50 health":print"{cyn}ap       {gry3}attack a player"
7660 print"{cyn}x        {gry3}exit, from room 7 8":print"{cyn}return   {gry3}pass, and rest"
7670 print"{down}{gry3}these cost no turn:{down}":print"{cyn}m {gry3}map  {cyn}t {gry3}totals  {cyn}h {gry3}help  {cyn}q {gry3}quit"
7675 print"{down}{gry3}words work too: {cyn}south{gry3}, {cyn}take{gry3}, {cyn}map{gry3}.":print"joystick 2 walks, and fire acts."
7680 print"{gry3}a room is its row, then its column{home}{home}";:goto 350
7700 t$="monsters":gosub 300:window 3,2,37,23
7710 print"{gry3}a {lred}red border{gry3} is a chamber. nobody":print"gets past while its monster lives."
7720 print"{down}{cyn}am  {gry3}attack the monster":print"{cyn}r   {gry3}retreat":print"{cyn}p d {gry3}steal or drink, if you dare"
7730 print"{down}your {yel}force{gry3} is your strength, plus":print"1 to 10, plus 1 for a magic sword."
7740 print"beat the {yel}kill total{gry3} and it dies.":print"{down}fail, and you lose health and 1"
7750 print"strength. {lred}at 0 of either you die.":print"{gry3}strength comes back as turns pass."
7760 print"{down}experience thickens your shield.":print"the south is richer, and deadlier.{home}{home}";:goto 350
7800 t$="magic and rivals":gosub 300:window 3,2,37,23
7810 print i$(1):print"{gry3}2 strength and 60 health, unless":print"it is poison."
7820 print"{down}";i$(6);"  {cyn}lit":print"{gry3}a rival's treasures fall at your":print"feet. it often backfires."
7830 print"{down}";i$(7);"  {cyn}tel":print"{gry3}go to any room but the exit."
7840 print"{down}{yel}duels  {cyn}ap":print"{gry3}win by 2 or more, and your rival":print"drops treasure, bleeds and runs."
7850 print"{down}{gry3}no spell works near a monster.":print"beware of traps and tunnels.{home}{home}";:goto 350
8000 rem === dig dungeon dn ===
8010 ph=0:t$="dungeon"+str$(dn):gosub 300:pc=8:i=13:j=2:gosub 270:char,10,20,"{gry3}digging the hallways{orng}"
8020 i=rnd(-dn):n=0
8100 rem --- each run of rooms in a row gets one way north, so all are joined
8110 for y=1 to 7:b=10*y+1:e=b+7:char,4,y+10,"":for r=b to e:print" W  ";
8120 if r>11 and r<78 then i=rnd(1)*(n+1):u(n)=u(i):u(i)=r:n=n+1
8130 if r<e and (y=1 or rnd(1)<.5) then w(r)=w(r)+4:w(r+1)=8:goto 8150
8140 if y>1 then j=b+int(rnd(1)*(r-b+1)):w(j)=w(j)+1:w(j-10)=w(j-10)+2:b=r+1
8150 next r,y
8200 rem --- fill the shuffled rooms. only a dead end may hide a tunnel
8210 char,10,20,"{gry3}waking the monsters ":nu=0:f=0:g=0:e=1425
8220 for o=0 to 53:r=u(o):poke e+4*r,81
8230 if f<3 then if (w(r) and w(r)-1)=0 then k(r)=5:f=f+1:goto 8300
8240 u(nu)=r:nu=nu+1
8250 if nu<19 then y=int(r/10):k(r)=2:m(r)=y+(rnd(1)<.5):n=int(1+y/4+rnd(1)):a$="ppsssssggggmd":goto 8280
8260 if nu<24 then k(r)=4:v(r)=4:n=int(rnd(1)*3):a$="pssggmdlt":goto 8280
8270 k(r)=1:n=-(rnd(1)<.4):a$="pppsslltt"
8280 if n then for i=1 to n:t$=mid$(a$,rnd(1)*len(a$)+1,1):t$(r)=t$(r)+t$:g=g+tv(instr(i$,t$)):next
8300 next o
8400 rem --- short cuts, and diamonds enough to win
8410 char,10,20,"{gry3}hiding the treasure ":poke e+4*11,81:poke e+4*78,81
8420 k(11)=6:k(78)=7:v(78)=7:w(11)=6:w(21)=w(21) or 1
8430 for i=1 to 16:r=u(rnd(1)*nu):c=fn d(4):j=r+d(c)
8440 if k(j) then w(r)=w(r) or wb(c):w(j)=w(j) or wb(op(c))
8450 next:do while g<5000:t$="d":g=g+tv(5):gosub 5700:loop
8500 rem --- the players come in
8510 j=11:b=0:f$="outside":for v=1 to np:h(v)=1000:s(v)=3:gosub 5000:next
8520 al=np:p=1:m$=cr$+"gather {yel}4000{wht} points, then leave by"+cr$+"room {yel}7 8{wht}. type a move, then return.":goto 1000
9000 rem === set up. the busiest variables come first ===
9005 poke 808,107:rem see 6950
9010 dim p,r,k,i,j,n,t$,c,cr$,m$,k$,a$,ty$,np,pc,r$,v,y,ph,n$,hl,ws,w,q$,b,nu,i$,dp,lt,sk,jy,jh,gc,p0,d,e,f,g,f$,e$,dd,al,sc,sp$
9012 dim h$,m,o,v$,t0,h0,s0,x0,ag,ar$,cs$,dv,wc$,hh$,ft$,hp,dn,fx:rem a later one would move every array
9020 def fn d(n)=int(rnd(1)*n)+1:rem a die of n sides
9025 def fn b(v)=int(s(v))-(instr(b$(v),"m")>0):rem force before the die
9030 def fn f(v)=fn b(v)+fn d(10):rem force
9040 def fn sh(v)=int(x(v)/25):rem shield
9050 def fn vp(v)=g(v)+x(v):rem victory points
9060 dim k(88),t$(88),w(88),l(4),s(4),h(4),x(4),b$(4),u(53),o$(18),m(88),v(88),c(88),g$(7),e$(6),d(4),d$(4),wb(4),op(4),lk(4),li(4)
9070 dim te(4),f$(4),hl$(2),bp$(7),x$(15),g(4),n$(4),c$(4),b(4),z(4),k$(7),s$(15),w$(15),i$(7),tv(7),p$(13)
9075 dim mn$(7),mk(7),mp(7),mx(7),kp(7),vb$(1),cs$(4)
9080 gosub 6950:cr$=chr$(13):i$="psgmdlt":hl$(0)="{lred}{rvon}":hl$(1)="{wht}":hl$(2)="{lgrn}{rvon}"
9085 ft$="{orng}{SHIFT-*} {cyn}m{lblu} map  {cyn}t{lblu} totals  {cyn}h{lblu} help  {cyn}q{lblu} quit {orng}{2 SHIFT-*}"
9090 h$="{36 SHIFT-*}":hh$=h$+"{2 SHIFT-*}":sp$="{36 space}"
9095 v$="{SHIFT--}{2 left}{down}{SHIFT--}":for i=1 to 3:v$=v$+v$:next:v$=left$(v$+v$+v$,115)
9100 gosub 7000:restore 10000
9110 for i=1 to 4:read d$(i),d(i),wb(i),op(i),c$(i):next
9120 for i=1 to 7:read i$(i),tv(i):next
9130 for i=0 to 7:read mn$(i),mk(i),mp(i),mx(i):next
9140 for i=0 to 7:read k$(i),kp(i),s$(i),g$(i):next
9150 for i=8 to 15:read s$(i):next:for i=0 to 15:read w$(i):next:for i=0 to 6 step 2:read e$(i):next
9152 for i=1 to 4:read o$(wb(i)):x$(wb(i))="{cyn}"+left$(d$(i),1)+" {gry3}"+d$(i)+"  ":next:read o$(16),o$(17),o$(18)
9154 for i=0 to 1:read t$,a$:vb$(i)=t$+a$:next:for dp=1 to 7:gosub 9400:next
9160 for i=0 to 13:read a$,t$,r$,e$,f$,q$,k$:p$(i)=a$+cr$+t$+cr$+r$+cr$+e$+cr$+f$+cr$+q$+cr$+k$:next
9170 gosub 7150
9200 rem --- which dungeon, and who dares
9210 e$="or just return for a new one"
9220 ph=1:q$="dungeon number?":w=6:gosub 7200:gosub 4500:dn=n
9230 if a$="" then i=rnd(-ti-1):dn=fn d(99999)
9240 if dn=0 then e$="{lred}type a number from 1 to 999999.":goto 9220
9250 e$="or just return, and learn as you go"
9260 ph=2:q$="instructions (y/n)?":w=3:gosub 7200:a$=left$(a$+"n",1):if a$="y" then 7500
9270 if a$<>"n" then e$="{lred}type y or n.":goto 9260
9280 e$="type a number, then return"
9290 ph=3:q$="how many players (1-4)?":w=3:gosub 7200:gosub 4500:np=n:if n<1 or n>4 then e$="{lred}type 1, 2, 3 or 4.":goto 9290
9300 p=p+1:e$="up to 8 letters"
9310 ph=4:q$="name of player"+str$(p)+"?":w=8:gosub 7200:if a$="" then e$="{lred}every hero needs a name.":goto 9310
9320 n=0:for i=1 to np:n=n-(n$(i)=a$):next:if n then e$="{lred}that name is taken.":goto 9310
9330 n$(p)=a$:if p<np then 9300
9340 goto 8000
9400 rem --- build the picture of a bare room at depth dp, from the next data
9405 read wc$,t$,r$,k$,e$:t$=t$+t$+t$+t$:r$="{rvof}"+r$+wc$+"{rvon}"
9410 bp$(dp)=wc$+"{rvon}"+left$(t$,15)+cr$+"{rvon}"+mid$(t$,2,3)+r$+mid$(t$,6,7)+r$+mid$(t$,14,3)+cr$:r$="{rvon}"+left$(t$,2)+"{rvof}"
9415 t$=r$+left$(sp$,11)+r$+cr$:bp$(dp)=bp$(dp)+r$+k$+wc$+r$+cr$+t$+t$+r$+e$+wc$+r$+cr$+left$(bp$(dp),17)+"{rvof}":return
9500 rem === the variables ===
9510 rem a room is 10*row+column: 11-78
9511 rem k()  kind: 1 hallway, 2 chamber
9512 rem      3 dead monster, 4 locked,
9513 rem      5 tunnel, 6 entrance, 7 exit
9514 rem w()  ways out: n 1,s 2,e 4,w 8
9515 rem m()  monster   t$() treasures
9516 rem v()  kind, and c() ways, as far
9517 rem      as the map knows them
9518 rem u()  the nu rooms left to chance
9520 rem player p of np, al still alive
9521 rem n$() name      l()  room, 0=dead
9522 rem h()  health    s()  strength
9523 rem x()  experience
9524 rem b$() treasures g()  their points
9525 rem li() lightning te() teleports
9526 rem b()  way back  f$() came from
9527 rem z()  turns to miss
9528 rem lk() the lock last bounced off
9529 rem cs$() cause of death
9530 rem monsters: mn$() name, mk() kill
9531 rem total, mp() power, mx() reward
9533 rem treasures: i$ initials, i$()
9534 rem names, tv() points
9540 rem r,n$ this player's room, name
9541 rem v,o  a victim, an opponent
9542 rem m$   the news  dn  dungeon no.
9543 rem lt   the news is of last turn
9544 rem sc   strength changed this turn
9545 rem dd   somebody died this turn
9546 rem ag   the player moves again
9547 rem c    command   ar$ its argument
9548 rem vb$() the words for commands
9549 rem dv   what the die showed
9550 rem h0,s0,x0 player p0's figures
9551 rem      before the command
9560 rem ph   what the game waits for:
9561 rem  1-4 the title's questions,
9562 rem  5 help page hp, 6 a command,
9563 rem  7 its question or page, 8 a
9564 rem  duel, 9 a death, 10 the end
9565 rem ty$  the line being typed
9566 rem jy   joystick  jh  it is held
9567 rem sk   skip the show
9570 rem pc   picture on show
9571 rem dp   depth     wc$ wall colour
9572 rem ws   company is named on screen
9573 rem hl   a figure stands out, in
9574 rem      one of the colours hl$()
9575 rem p$() pictures, g$() map tiles
9576 rem o$() doors by w(), then things
9577 rem x$() the ways out, spelt out
9578 rem bp$() a bare room, by depth
9579 rem h$,hh$,v$,ft$ frame, sp$ blanks
9580 rem fx   a sound effect
9581 rem gc   turns since the last fre(1)
10000 rem --- directions: name, step, bit, opposite; and a player's colour
10010 data north,-10,1,2,"{wht}",south,10,2,1,"{yel}",east,1,4,4,"{cyn}",west,-1,8,3,"{lgrn}"
10100 rem --- treasures and their points
10110 data "{lgrn}! potion",50,"{gry3}Q silver",100,"{yel}Q gold",200,"{cyn}^ magic sword",300,"{wht}Z diamonds",500
10120 data "{lblu}* lightning spell",0,"{lblu}* teleport spell",0
10200 rem --- monsters: kill total, power, experience
10210 data faery,4,30,20
10220 data bat,5,50,30
10230 data goblin,6,80,50
10240 data spider,7,110,70
10250 data skeleton,8,140,100
10260 data wraith,9,170,140
10270 data troll,10,200,200
10280 data dragon,11,260,350
10300 rem --- kinds of room: name, picture, remark, map tile
10310 data rock,0,"","{gry1}{3 CBM-+}{down}{3 left}{3 CBM-+}"
10320 data hallway,8,"","{lblu}{rvon}   {down}{3 left}   "
10330 data chamber,0,"","{lred}{rvon} ! {down}{3 left}   "
10340 data chamber,9,"a dead monster lies here.","{grn}{rvon} V {down}{3 left}   "
10350 data hallway,8,"","{pur}{rvon} # {down}{3 left}   "
10360 data hallway,8,"","{orng}{rvon} W {down}{3 left}   "
10370 data entrance,10,"the gate will not open again.","{lblu}{rvon}   {down}{3 left}   "
10380 data exit,11,"stairs climb to the daylight.","{gry3}{rvon}   {down}{3 left}out"
10400 rem --- what a hallway is like
10410 data water drips from the vault.,the torches gutter.,something scuttles away.,a cold wind moans.
10420 data old bones crunch underfoot.,"far off, a chain rattles.",cobwebs brush your face.,it is far too quiet.
10500 rem --- the ways out, and the map's passages: none, south, east, both
10510 data "",n,s,ns,e,ne,se,nse,w,nw,sw,nsw,ew,new,sew,nsew
10520 data "{rvof}{up}{rght}","{rvof}{gry3}{down}{2 left}{SHIFT--}{2 up}{2 rght}","{rvof}{gry3}{CBM-T}{up}{left}{CBM-@}"
10530 data "{rvof}{gry3}{down}{2 left}{SHIFT--}{up}{rght}{CBM-T}{up}{left}{CBM-@}"
10540 rem --- in a room: doors north, south, east, west; hero, treasure, bones
10542 data "{home}{6 rght}{SHIFT-POUND} {CBM-*}{down}{3 left} {wht}n ","{home}{6 down}{6 rght} {wht}s "
10544 data "{home}{3 down}{13 rght} {wht}e{down}{2 left}  ","{home}{3 down}{wht}w {down}{2 left}  "
10546 data "{home}{3 down}{6 rght}{SHIFT--}Q{down}{2 left}{SHIFT-+}{rvon}V{rvof}Z"
10548 data "{home}{4 down}{10 rght}{yel}{rvon}{SHIFT-POUND}{CBM-*}{rvof}","{home}{4 down}{3 rght}{gry3}WV"
10560 rem --- the words for each command
10562 data " n=1 north=1 s=2 south=2 e=3 east=3 w=4 west=4 p=5 take=5 get=5 pick=5 steal=5"
10564 data " d=6 drink=6 am=7 r=8 retreat=8 run=8 flee=8 back=8 ap=9 duel=9 u=10 unlock=10"
10566 data " lit=11 lightning=11 tel=12 teleport=12 x=13 exit=13 leave=13 m=14 map=14 t=15"
10568 data " totals=15 score=15 h=16 help=16 q=17 quit=17 attack=18 fight=18 kill=18 rest=19 wait=19 pass=19"
10600 rem --- each depth: wall colour, stone, what hangs there, two rows of floor
10610 data "{gry3}","{CBM-@}{SHIFT-@}{CBM-@}{SHIFT-@}","{yel}A","{gry2}M         N","{gry2} .       . "
10620 data "{orng}","{CBM-@}{SHIFT-@}{CBM-@}{SHIFT-@}","{yel}A","{brn}W        WW","{gry2}  .     .  "
10630 data "{grn}","{CBM-@}{SHIFT-@}{CBM-+}{SHIFT-@}","{lgrn}X","{lgrn})(       )(","{lgrn}X ,      ,X"
10640 data "{lblu}","{CBM-@}{CBM-@}{CBM-@}{SHIFT-@}","{cyn}{CBM-+}","{cyn} :       : ","{cyn}JKJ     KJK"
10650 data "{pur}","{SHIFT-@}{SHIFT-@}{SHIFT-@}{SHIFT-@}","{wht}{SHIFT-+}","{gry3}VN       MV","{wht}{CBM-E} .     .{CBM-E}"
10660 data "{cyn}","NM N","{wht}*","{wht}{CBM-*}{SHIFT-POUND}{CBM-*}     {SHIFT-POUND}{CBM-*}{SHIFT-POUND}","{wht}Z .     . Z"
10670 data "{red}","M NV","{yel}A","{orng}.  '   '  .","{yel}A{orng}A{lred}A     A{orng}A{yel}A"
11000 rem --- picture 0: faery
11010 data " {yel}{CBM-V}{cyn}{CBM-I}  {yel}{CBM-D}{rvon}  {rvof}{CBM-F}  {cyn}{CBM-I}{yel}{CBM-C}"
11020 data " {cyn}{rvon}{CBM-K}{CBM-D}{CBM-C}{rvof}{CBM-F}{lred}{rvon}{CBM-K}{CBM-V}{CBM-C}{rvof}{CBM-K}{cyn}{CBM-D}{rvon}{CBM-V}{CBM-F}{rvof}{CBM-K}"
11030 data "{yel}{CBM-V}{cyn}{CBM-C}{rvon} {CBM-B} {lgrn}{rvof}{CBM-D}{rvon}  {rvof}{CBM-F}{cyn}{rvon} {rvof}{CBM-B}{rvon} {rvof}{CBM-V}{yel}{CBM-C}"
11040 data "  {cyn}{CBM-C}{rvon}{CBM-I} {lgrn}{CBM-F}  {CBM-D}{cyn} {CBM-I}{rvof}{CBM-V}"
11050 data "  {CBM-D}{rvon}{CBM-D}{CBM-D}{lgrn}{CBM-V}  {CBM-C}{cyn}{CBM-F}{CBM-F}{rvof}{CBM-F}"
11060 data " {yel}{CBM-V}{cyn}{CBM-C}{rvon}{CBM-I}{lgrn}{rvof}{CBM-C}{rvon}{CBM-D}{CBM-D}{CBM-F}{CBM-F}{rvof}{CBM-V}{cyn}{rvon}{CBM-I}{rvof}{CBM-V}{yel}{CBM-C}"
11070 data "   {CBM-V} {lred}{CBM-D}{CBM-K}{rvon}{CBM-K}{rvof}{CBM-F} {yel}{CBM-C}"
11100 rem --- picture 1: bat
11110 data "  {pur}{CBM-I}  {CBM-F}  {CBM-D}  {CBM-I}"
11120 data " {rvon}{CBM-V} {CBM-C}{rvof} {rvon} {rvof}{CBM-I}{CBM-I}{rvon} {rvof} {rvon}{CBM-V} {CBM-C}"
11130 data "{rvon}{CBM-K}   {CBM-C}{CBM-D}{CBM-F}{CBM-D}{CBM-F}{CBM-V}   {rvof}{CBM-K}"
11140 data "{rvon}              "
11150 data "{rvon}{CBM-D}{rvof}{CBM-C}{rvon}{CBM-D}{rvof}{CBM-C}{rvon} {CBM-C}{wht}{rvof}{CBM-V}{CBM-C}{pur}{rvon}{CBM-V} {rvof}{CBM-V}{rvon}{CBM-F}{rvof}{CBM-V}{rvon}{CBM-F}"
11160 data "{CBM-V} {CBM-V} {CBM-C}{rvon}    {rvof}{CBM-V} {CBM-C} {CBM-C}"
11170 data "     {rvon}{CBM-V}{rvof}  {rvon}{CBM-C}{rvof}"
11200 rem --- picture 2: goblin
11210 data "{grn}{CBM-D}   {CBM-D}{4 CBM-I}{CBM-F}   {CBM-F}"
11220 data "{CBM-C}{rvon}{CBM-C}{rvof}{CBM-F}{rvon}{CBM-V}      {CBM-C}{rvof}{CBM-D}{rvon}{CBM-V}{rvof}{CBM-V}"
11230 data " {rvon}{CBM-F}  {yel}{rvof}{CBM-D}{grn}{rvon}{CBM-B}  {rvof}{CBM-B}{yel}{CBM-F}{grn}{rvon}  {CBM-D}"
11240 data "  {rvon}{CBM-I}   {CBM-F}{CBM-D}   {CBM-I}"
11250 data "   {rvon}{CBM-F}{rvof}{CBM-C}{rvon}{CBM-D}{CBM-D}{CBM-F}{CBM-F}{rvof}{CBM-V}{rvon}{CBM-D}"
11260 data "  {brn}{CBM-I}{CBM-I}{grn}{rvon}{CBM-F}{rvof}{4 CBM-I}{rvon}{CBM-D}{brn}{rvof}{CBM-I}{CBM-I}"
11270 data "{CBM-D}{rvon}    {rvof}{4 CBM-I}{rvon}    {rvof}{CBM-F}"
11300 rem --- picture 3: spider
11310 data "      {gry2}{rvon}{CBM-K}{rvof}{CBM-K}"
11320 data " {orng}{rvon}{CBM-B}{CBM-I}{rvof}{CBM-F} {rvon}{CBM-V}  {CBM-C}{rvof} {CBM-D}{rvon}{CBM-I}{rvof}{CBM-B}"
11330 data "{rvon}{CBM-B}{rvof}{CBM-D}{CBM-I}{CBM-C}{rvon}{CBM-V}    {CBM-C}{rvof}{CBM-V}{CBM-I}{CBM-F}{CBM-B}"
11340 data "{CBM-D}{CBM-V} {rvon}{CBM-I}{CBM-V}    {CBM-C}{CBM-I}{rvof} {CBM-C}{CBM-F}"
11350 data "{CBM-V}{CBM-D}{rvon}{CBM-I}{CBM-I}{rvof}{CBM-I}{lred}{rvon} {orng}{CBM-F}{CBM-D}{lred} {orng}{rvof}{CBM-I}{rvon}{CBM-I}{CBM-I}{rvof}{CBM-F}{CBM-C}"
11360 data " {CBM-K}{CBM-D}{rvon}{CBM-I}{rvof}{CBM-C}{rvon}    {rvof}{CBM-V}{rvon}{CBM-I}{rvof}{CBM-F}{rvon}{CBM-K}"
11370 data " {CBM-V}{rvon}{CBM-K}{rvof}  {wht}{CBM-C}{CBM-F}{CBM-D}{CBM-V}  {orng}{CBM-K}{CBM-C}"
11400 rem --- picture 4: skeleton
11410 data "   {wht}{CBM-D}{rvon}{CBM-V}    {CBM-C}{rvof}{CBM-F}"
11420 data "   {rvon} {CBM-I}{CBM-F}  {CBM-D}{CBM-I} "
11430 data "   {rvon}{CBM-C}{lred}{rvof}{CBM-C}{wht}{CBM-D}{rvon}  {rvof}{CBM-F}{lred}{CBM-V}{wht}{rvon}{CBM-V}"
11440 data "   {CBM-C}{rvon}  {rvof}{CBM-V}{CBM-C}{rvon}  {rvof}{CBM-V}"
11450 data "{gry3}{rvon}{CBM-V}{CBM-C}{rvof}  {wht}{rvon}{CBM-K}{CBM-F}{CBM-F}{CBM-D}{CBM-D}{rvof}{CBM-K}  {gry3}{rvon}{CBM-V}{CBM-C}"
11460 data " {rvon}{CBM-I} {rvof}{CBM-F}{wht}{3 CBM-D}{3 CBM-F}{gry3}{CBM-D}{rvon} {CBM-I}"
11470 data "{CBM-D}{rvon}{CBM-D}{rvof}{CBM-V}{rvon}{CBM-I}{wht}{rvof}{CBM-C}{rvon}{4 CBM-I}{rvof}{CBM-V}{gry3}{rvon}{CBM-I}{rvof}{CBM-C}{rvon}{CBM-F}{rvof}{CBM-F}"
11500 rem --- picture 5: wraith
11510 data "    {lblu}{CBM-D}{rvon}{CBM-V}  {CBM-C}{rvof}{CBM-F}"
11520 data "{cyn}{CBM-F}{CBM-F} {lblu}{CBM-D}{rvon} {CBM-I}{rvof}  {rvon}{CBM-I} {rvof}{CBM-F} {cyn}{CBM-D}{CBM-D}"
11530 data "{CBM-B}{rvon}{CBM-C}{rvof}{CBM-V}{lblu}{rvon}{CBM-K}{rvof}{CBM-K}{lred}{rvon}{CBM-I}{rvof}  {rvon}{CBM-I}{lblu}{CBM-K}{rvof}{CBM-K}{cyn}{CBM-C}{rvon}{CBM-V}{CBM-B}"
11540 data " {lblu}{rvon} {CBM-C}{CBM-V} {rvof}{CBM-F}  {CBM-D}{rvon} {CBM-C}{CBM-V} "
11550 data " {CBM-C}{rvon}          {rvof}{CBM-V}"
11560 data "  {blu}{rvon}{CBM-D}{CBM-K}      {rvof}{CBM-K}{rvon}{CBM-F}"
11570 data "  {CBM-D}{rvon}{CBM-D}{rvof}{CBM-V}{rvon}{CBM-D}{rvof}{CBM-V}{CBM-C}{rvon}{CBM-F}{rvof}{CBM-C}{rvon}{CBM-F}{rvof}{CBM-F}"
11600 rem --- picture 6: troll
11610 data "  {gry3}{rvon}{CBM-C}{rvof} {lgrn}{CBM-D}{4 CBM-I}{CBM-F} {gry3}{rvon}{CBM-V}"
11620 data "  {CBM-C}{lgrn}{rvon}{CBM-F}{CBM-I}{CBM-I}  {CBM-I}{CBM-I}{CBM-D}{gry3}{rvof}{CBM-V}"
11630 data "   {lgrn}{rvon} {CBM-C} {CBM-V}{CBM-C} {CBM-V} "
11640 data "{grn}{CBM-D}{rvon} {rvof}{CBM-K}{lgrn}{rvon} {wht}{rvof}{CBM-K}{lgrn}{rvon}{CBM-I}{rvof}{CBM-C}{CBM-V}{rvon}{CBM-I}{wht}{CBM-K}{lgrn} {grn}{CBM-K} {rvof}{CBM-F}"
11650 data "{rvon}  {CBM-C}{lgrn}{rvof}{CBM-C}{rvon}      {rvof}{CBM-V}{grn}{rvon}{CBM-V}  "
11660 data "{rvon} {rvof}{CBM-K}{rvon}  {rvof}{6 CBM-I}{rvon}  {CBM-K} "
11670 data "{rvon}{CBM-D}{CBM-D}{CBM-K}{brn}  {CBM-I}  {CBM-I}  {grn}{rvof}{CBM-K}{rvon}{CBM-F}{CBM-F}{rvof}"
11700 rem --- picture 7: dragon
11710 data "{red}{rvon}{CBM-C}{rvof}   {yel}{rvon}{CBM-C}{rvof}    {rvon}{CBM-V}{rvof}   {red}{rvon}{CBM-V}"
11720 data "{rvon} {CBM-C}{rvof}  {grn}{rvon}{CBM-V} {CBM-V}{CBM-C} {CBM-C}{rvof}  {red}{rvon}{CBM-V} "
11730 data "{rvon}{CBM-C}{CBM-F}{CBM-C}{grn}{CBM-K}{CBM-C}{CBM-B}  {rvof}{CBM-B}{rvon}{CBM-V}{rvof}{CBM-K}{red}{rvon}{CBM-V}{CBM-D}{CBM-V}"
11740 data "{rvon} {CBM-B} {rvof}{CBM-K}{grn}{rvon}{CBM-F}    {CBM-D}{red}{CBM-K} {rvof}{CBM-B}{rvon} "
11750 data "{rvon}{CBM-D}{rvof}{CBM-K}{rvon}{CBM-D} {grn}{CBM-K}{CBM-C}  {CBM-V}{rvof}{CBM-K}{red}{rvon} {CBM-F}{CBM-K}{CBM-F}"
11760 data "{CBM-V} {CBM-V}{CBM-C}{grn}{CBM-C}{CBM-K}{lred}{rvon}{CBM-C}{CBM-V}{grn}{CBM-K}{rvof}{CBM-V}{red}{CBM-V}{CBM-C} {CBM-C}"
11770 data "   {orng}{CBM-I}{rvon} {yel}{rvof}{CBM-I}{rvon}  {rvof}{CBM-I}{orng}{rvon} {rvof}{CBM-I}"
11800 rem --- picture 8: hallway
11810 data "{gry2}{rvon} {rvof}{CBM-K}{rvon}  {rvof}{CBM-V}{rvon}{4 CBM-I}{rvof}{CBM-C}{rvon}  {CBM-K} "
11820 data "{CBM-I}{CBM-I}{CBM-F}{gry1}{CBM-D}{rvon} {4 CBM-I} {rvof}{CBM-F}{gry2}{CBM-D}{CBM-I}{CBM-I}"
11830 data "{rvon}{CBM-I}{yel}{CBM-C}{rvof} {gry1}{rvon} {rvof} {blu}{rvon}{CBM-V}{CBM-I}{CBM-I}{CBM-C}{rvof} {gry1}{rvon} {rvof} {yel}{rvon}{CBM-V}{gry2}{CBM-I}"
11840 data "{CBM-K}{orng}{rvon}{CBM-F}{rvof} {gry1}{CBM-I} {blu}{CBM-K}  {rvon}{CBM-K}{rvof} {gry1}{CBM-I} {orng}{rvon}{CBM-D}{gry2}{CBM-K}"
11850 data "{CBM-I}{rvon}{CBM-B}{rvof} {gry1}{rvon}{CBM-I}{rvof} {blu}{CBM-K}  {rvon}{CBM-K}{rvof} {gry1}{rvon}{CBM-I}{rvof} {gry2}{CBM-B}{CBM-I}"
11860 data "{rvon}{CBM-I}{rvof}{CBM-V} {gry1}{rvon}{CBM-I}{brn}{rvof}{6 CBM-I}{gry1}{rvon}{CBM-I}{rvof} {gry2}{CBM-C}{rvon}{CBM-I}"
11870 data "{rvon}{CBM-I}{brn}{rvof}{CBM-I}{rvon}          {rvof}{CBM-I}{gry2}{rvon}{CBM-I}{rvof}"
11900 rem --- picture 9: bones
11910 data "{gry2}{rvon}{CBM-I}{rvof}{CBM-V}{rvon}{CBM-I}{CBM-I}{rvof}{CBM-V}{rvon}{3 CBM-I}{rvof}{CBM-C}{rvon}{CBM-I}{CBM-I}{rvof}{CBM-C}{rvon}{CBM-I}{CBM-I}"
11920 data "{gry1}{CBM-B}{CBM-B}{CBM-V}          {CBM-C}"
11930 data "{CBM-B}{CBM-V}{wht}{CBM-I}{CBM-I}{CBM-F}"
11940 data "{gry1}{CBM-V}{wht}{rvon}{CBM-K}{CBM-I}{CBM-D}{CBM-F}{rvof} {gry3}{CBM-D}{CBM-V}{rvon}{CBM-B}{rvof}{CBM-D}{CBM-V}{CBM-F}"
11950 data " {wht}{CBM-C}{rvon} {CBM-F}{CBM-D}{gry3}{rvof}{CBM-D}{rvon}{CBM-V}{rvof}{CBM-I}{rvon}{CBM-C}{CBM-V}{rvof}{CBM-I}{rvon}{CBM-C}{CBM-V}{rvof}{CBM-F}"
11960 data "  {wht}{rvon}{CBM-D}{CBM-D}{rvof}{CBM-K} {gry3}{CBM-C}{CBM-F}{CBM-B}{CBM-C}{CBM-F}{CBM-V}{CBM-C}"
11970 data "{brn}{CBM-I}{rvon}     {rvof}{8 CBM-I}"
12000 rem --- picture 10: gate
12010 data "{gry2}{rvon} {rvof}{CBM-I}{rvon} {rvof}{CBM-I}{rvon} {rvof}{CBM-I}{rvon}  {rvof}{CBM-I}{rvon} {rvof}{CBM-I}{rvon} {rvof}{CBM-I}{rvon} "
12020 data "{rvon} {CBM-C}  {CBM-I}{lblu}{rvof}{CBM-F}{CBM-D}{CBM-F}{CBM-D}{gry2}{rvon}{CBM-I}  {CBM-V} "
12030 data " {yel}{rvon}{CBM-C}{gry2}{CBM-F}{lblu}{rvof}{CBM-B}{rvon}{CBM-I}{CBM-D}{CBM-F}{CBM-D}{CBM-F}{CBM-I}{CBM-B}{gry2}{CBM-D}{yel}{CBM-V}"
12040 data "{gry2}{CBM-K}{orng}{rvon}{CBM-F}{gry2}{CBM-K}{lblu}{CBM-K}{rvof}{CBM-I}{rvon}{CBM-C}{CBM-V}{CBM-C}{CBM-V}{rvof}{CBM-I}{CBM-K}{gry2}{CBM-K}{orng}{rvon}{CBM-D}{gry2}{CBM-K}"
12050 data "{rvon}{CBM-C}{brn}{rvof}{CBM-C}{gry2}{rvon}{CBM-V}{lblu}{CBM-K}{rvof} {CBM-K}{rvon}{CBM-K}{rvof}{CBM-K}{rvon}{CBM-K}{rvof} {CBM-K}{gry2}{rvon}{CBM-C}{brn}{rvof}{CBM-V}{gry2}{rvon}{CBM-V}"
12060 data "{rvon} {CBM-F} {lblu}{CBM-K}{CBM-I}{CBM-D}{CBM-F}{CBM-D}{CBM-F}{CBM-I}{rvof}{CBM-K}{gry2}{rvon} {CBM-D} "
12070 data "{rvon}{CBM-I}  {brn}{rvof}{8 CBM-I}{gry2}{rvon}  {CBM-I}{rvof}"
12100 rem --- picture 11: stairs
12110 data "{gry2}{rvon}  {CBM-K}{CBM-D}{rvof} {cyn}{CBM-I}{rvon}  {rvof}{CBM-I} {gry2}{rvon}{CBM-F}{rvof}{CBM-K}{rvon}  "
12120 data "{CBM-I}{CBM-D}{CBM-I} {cyn}{rvon}      {rvof} {gry2}{CBM-I}{CBM-F}{CBM-I}"
12130 data "{rvon}{CBM-I}{rvof}{CBM-C}{rvon}{CBM-I}{rvof} {cyn}{rvon}      {rvof} {gry2}{rvon}{CBM-I}{rvof}{CBM-V}{rvon}{CBM-I}"
12140 data "{rvon}  {rvof}{CBM-C} {wht}{rvon}{6 CBM-I}{rvof} {gry2}{CBM-V}{rvon}  "
12150 data "{CBM-I}  {gry3}{rvon}{8 CBM-I}{rvof}  {gry2}{CBM-I}"
12160 data "{rvon}{CBM-I}{rvof} {gry3}{rvon}{10 CBM-I}{rvof} {gry2}{rvon}{CBM-I}"
12170 data " {rvon}            {rvof}"
12200 rem --- picture 12: grave
12210 data "   {gry3}{CBM-D}{rvon}{CBM-V}    {CBM-C}{rvof}{CBM-F}{yel}{CBM-D}{rvon}{CBM-D}"
12220 data "   {gry3}{rvon} {CBM-I}{CBM-F}{CBM-D} {CBM-I}{CBM-F} {yel}{rvof}{CBM-C}{rvon}{CBM-C}"
12230 data "   {gry3}{rvon} {rvof}{CBM-C}{rvon}{CBM-V}{rvof}{CBM-K}{rvon} {rvof}{CBM-C}{rvon}{CBM-K} "
12240 data "   {rvon} {CBM-V}{CBM-V}{CBM-C} {CBM-V}  "
12250 data "   {rvon}  {CBM-D}{rvof}{CBM-V}{CBM-C}{rvon}{CBM-F}  "
12260 data "{grn}{CBM-D} {CBM-F}{gry3}{rvon}   {rvof}{CBM-K}{rvon}{CBM-K}   {rvof} {grn}{CBM-F}{CBM-F}"
12270 data "{rvon}{CBM-I}            {CBM-I}{rvof}"
12300 rem --- picture 13: chest
12310 data "{wht}{CBM-D}{rvon}{CBM-C}{rvof} {brn}{CBM-I}{rvon}      {rvof}{CBM-I} {wht}{rvon}{CBM-V}{rvof}{CBM-F}"
12320 data " {CBM-V}{brn}{rvon}{CBM-K}{CBM-D}{rvof}  {yel}{CBM-I}{CBM-I}  {brn}{rvon}{CBM-F}{rvof}{CBM-K}{wht}{CBM-C}"
12330 data "  {brn}{rvon}{CBM-K}{rvof}{CBM-B}{yel}{rvon} {CBM-F}  {CBM-D} {brn}{CBM-B}{rvof}{CBM-K}"
12340 data "  {yel}{rvon} {CBM-F}  {CBM-V}{CBM-C}  {CBM-D} "
12350 data "  {orng}{rvon} {CBM-F}  {CBM-I}{CBM-I}  {CBM-D} "
12360 data "  {rvon} {CBM-K}  {CBM-V}{CBM-C}  {rvof}{CBM-K}{rvon} "
12370 data "{yel}{rvon}{CBM-V}{CBM-C}{orng}{CBM-I}{rvof}{CBM-C}{rvon}{6 CBM-I}{rvof}{CBM-V}{rvon}{CBM-I}{yel}{CBM-V}{CBM-C}{rvof}"
