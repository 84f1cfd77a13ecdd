org 100h
 les ax,[si]
 das
new: mov ax,1
 int 10h
 mov di,78+320
 mov ax,0B320h
row: mov cl,11
col: push ax
 test cl,3
 jnz .f
 mov al,ah
.f: stosb
 inc di
 pop ax
 loop col
 xor ax,0B320h^0C5C4h
 sub di,102
 jnc row
 cwd
 mov ah,2
 int 10h
 inc dx
 mov bp,3FFh
ask: mov cl,'X'
key: mov ah,0
 int 16h
 cbw
 cmp al,27
 je quit
 jcxz new
 sub al,'0'
 cmp al,9
 ja key
mark: bts dx,ax
 dec ax
 js pass
 jc key
 aam 3
 aad 236
 cbw
 imul di,ax,8
 mov [es:di+400],cl
pass: sbb dl,bh
 xor bp,dx
 call S
 mov cl,'O'
 jc mark
 mov si,msg
 jz win
 cmp dx,3FFh
 jb ask
 inc si
win: mov di,1634-752
 mov cl,7
.l: movsb
 cmpsb
 loop .l
 jmp key
quit: mov al,3
 int 10h
 ret
S: mov bl,9
.w: test [bx+table-1],bp
 jz .r
 dec bx
 jnz .w
 mov ax,9
.l: pusha
 bts dx,ax
 jc .o
 xor bp,dx
 call S
.o: popa
 jnc .g
 dec ax
 jns .l
.g: cmc
.r: ret
; 369, 147 159 123 456 357 258 spacer 789
table: db 0Eh,70h,24h,0FDh,48h,22h,92h,0A8h,80h
msg: db "OA  wdirnasw!!"
