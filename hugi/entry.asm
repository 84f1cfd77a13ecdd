; Tic-tac-toe that never loses, by the rules of Hugi size coding compo 21.
; Build it with: nasm -f bin -o entry.com entry.asm
; docs/hugi.md has the rules, and what a program may assume at the start.
;
; A set of cells is a word with one bit for each key:    7 8 9
;                                                        4 5 6
;                                                        1 2 3
; Bit 0, the skip key, is a tenth cell that nobody sees. `search` says why it is there.
;
;   DX  the cells that are taken
;   BP  the cells that the last mover does NOT hold. Each taken cell is one player's or the
;       other's, so after a move `xor bp, dx` turns one player's set into the other's.
;   AX  the cell being played
;   CX  the mark being played, or 0 once the game is over
;   DI  the screen position just below the field

        cpu 386
        org 100h

ALL_CELLS       equ 3FFh
ESC             equ 27
ROW             equ 80                  ; Bytes in a row: 40 characters with their colours.
SCREEN          equ 0B8000h - 0B7800h   ; Where video memory begins, as seen from ES.
FIELD           equ SCREEN + 10 * ROW + 15 * 2
BELOW_FIELD     equ FIELD + 5 * ROW
CELL_1          equ SCREEN + 14 * ROW + 16 * 2
MESSAGE         equ SCREEN + 20 * ROW + 17 * 2
BARS            equ 0B320h              ; A row's divider in AH and its filler in AL: "│" and " ",
RULE            equ 0C5C4h              ; or "┼" and "─".

; SI points here, so `les` loads ES from the first two bytes of the table: B780h, which is near
; enough to video memory.
        les ax, [si]

; The eight lines, as words that overlap. Each byte holds a line's cells 1 to 7, and the two low
; bits of the next byte are its cells 8 and 9. BP has no higher bits, so the rest is not seen.
; A byte after a line with cell 8 is odd, and as a line it would need bit 0. So one such byte is
; a spacer that only repeats a line, and the other is the opcode after the table.
;
; Jumping over the table would cost two bytes, so it runs, as two instructions that do no harm:
; `xor byte [bx+700Eh], 48h` and `and dl, [bp+si+24A8h]`.
lines:  db 10000000b                    ; 7 8 9
        db 10110111b                    ; The spacer: 1 4 7 and more.
        db 00001110b                    ; 1 2 3
        db 01110000b                    ; 4 5 6
        db 01001000b                    ; 3 6 9
        db 00100010b                    ; 1 5 9
        db 10010010b                    ; 1 4 7
        db 10101000b                    ; 3 5 7
        db 00100100b                    ; 2 5 8

new_game:
        mov bp, ALL_CELLS               ; The opcode, BDh, gives the last line its cell 8.
all_cells equ $ - 2
        mov ax, 1                       ; Mode 1. Setting it clears the screen.
        int 10h

        mov di, FIELD
        mov ax, BARS
.row:   mov cl, 11                      ; CH is 0 from here on.
.column:
        push ax
        test cl, 3                      ; The dividers stand at counts 8 and 4.
        jnz .draw
        mov al, ah
.draw:  stosb
        inc di                          ; Leave the colour as it is.
        pop ax
        loop .column
        xor ax, BARS ^ RULE
        add di, ROW - 11 * 2
        jpe .row                        ; No counter: DI's low byte has even parity four times.

        cwd                             ; AX is negative, so DX is row 255, column 255.
        mov ah, 2                       ; Move the cursor there, out of sight.
        int 10h
        inc dx                          ; No cell is taken.

humans_turn:
        mov cl, 'X'
read_key:
        mov ah, 0
        int 16h
        cbw                             ; AH is 0 for Esc and for the digits.
        cmp al, ESC
        jne stay
        mov al, 3
        int 10h
        ret                             ; To address 0, where DOS keeps an `int 20h`.

; "O wins!" and "A draw!" in alternate bytes. "X wins!" is never needed.
messages:
        db "OA  wdirnasw!!"

stay:   jcxz new_game                   ; After the game, any other key starts the next.
        sub al, '0'
        cmp al, 9                       ; Unsigned, so this catches what was below '0' too.
        ja read_key

; Plays cell AX with mark CL, for either player.
play:   bts dx, ax                      ; CF: the cell was taken already.
        dec ax                          ; Cells count from 0 now, and `dec` spares CF.
        js .unseen
        jc read_key
        aam 3                           ; AH = the row from the bottom, AL = the column.
        aad 256 - ROW * 2 / 8           ; AL = column - 20 * row, in units of 8 bytes.
        cbw
        imul bx, ax, 8                  ; It cannot overflow, so it clears CF.
        mov [es:bx + di + CELL_1 - BELOW_FIELD], cl
.unseen:
        sbb dl, ch                      ; A skip frees the tenth cell if it was taken (CF).

; Search for whoever is next. The computer always has a good move and the human never has one,
; so the answer also tells whose turn it is.
        call search
        mov cl, 'O'
        jc play
        mov si, messages
        jz .announce
        cmp dx, [byte si + all_cells - messages] ; Borrowing the constant saves a byte.
        jb humans_turn
        inc si                          ; The board is full: the other message.
.announce:
        mov di, MESSAGE
        mov cl, 7
.letter:
        movsb
        cmpsb                           ; One byte that steps both SI and DI.
        loop .letter
        jmp read_key                    ; With CX = 0.

; Looks for a good move: one after which the other player has none.
;
;   CF = 1          there is one, in AX
;   CF = 0, ZF = 1  there is none, because the last mover has three in a row
;   CF = 0, ZF = 0  there is none
;
; The search knows no draws: if nobody gets a line, whoever moves last has won. That is what the
; tenth cell is for. With it the computer always moves last, so "good" means a forced line for
; the human, but only "no loss" for the computer. A skip takes or frees that cell, which keeps
; the count right. It is tried last, so the computer really plays it only on a full board.
search: xor bp, dx                      ; Take in the move that was just made.
        mov ax, 9                       ; Nine cells, and as many bytes in the table.
        mov bx, ax
.line:  test [lines - 1 + bx], bp
        jz .return                      ; The last mover lacks no cell of this line.
        dec bx
        jnz .line
.cell:  pusha
        bts dx, ax
        jc .undo                        ; A taken cell is as bad as a move with a good answer.
        call search
.undo:  popa
        jnc .done
        dec ax
        jns .cell
.done:  cmc                             ; What is good for one is bad for the other.
.return:
        ret
