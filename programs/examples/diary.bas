10 rem a diary on the disk. each run adds a line
20 print "{clr}{yel}your diary so far:{lgrn}{down}"
30 dopen #1,"diary":known=(ds=0):if not known then print "nothing yet."
40 do while known:gosub 200:print a$:loop until eof
50 dclose #1
60 print "{down}{yel}type a new line, and press return:{lgrn}":gosub 300
70 if a$="" then print "{down}nothing added. type run to start again.":end
80 if known then append #1,"diary":else dopen #1,"diary",w
90 print#1,chr$(34);a$:dclose #1
100 if ds then print "{down}not saved: ";ds$:end
110 print "{down}saved in the file 'diary':":directory
120 print "{down}{yel}type run to read it and add a line.{lgrn}":end
200 rem read a line into a$. input# would cut it at a quote
210 a$="":get#1,k$:rem skip the quote that starts each line
220 get#1,k$:eof=st:if k$<>chr$(13) then a$=a$+k$:if eof=0 then 220
230 return
300 rem ask for a line a$. input would cut it at a comma or a colon
310 a$=""
320 print "{rvon} {rvof}{left}";:getkey k$:k=asc(k$):if k=13 then print " ":return
330 if k=20 and a$>"" then a$=left$(a$,len(a$)-1):print " {2 left}";
340 if (k and 127)>31 and len(a$)<250 then a$=a$+k$:print k$;:poke 244,0:rem no quote mode
350 goto 320
