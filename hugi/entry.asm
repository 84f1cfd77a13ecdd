; Tic-tac-toe that never loses, by the rules of Hugi size coding compo 21.
; Build it with: nasm -f bin -o entry.com entry.asm
; docs/hugi.md has the rules, and docs/judge.md what a program may assume at the start.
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
;   BX  the mark being played, counted from "O". BH is always 0.
;   CX  7 during a game, and 0 once it is over. It is also 0 while the search tries a move.
;   SI  `pointer`, in the middle of the table of lines
;
; A video call may leave anything in AX. It keeps the other registers.
; The parts are in an order that needs no `jmp` and no `call`: each runs on into the next.

        cpu 386
        org 100h

ALL_CELLS       equ 3FFh
CELL_COUNT      equ 10                  ; With the unseen one.
ROW             equ 80                  ; Bytes in a row: 40 characters with their colours.
SCREEN          equ 0B8000h - 0A8700h   ; Where video memory begins, as seen from ES.
MESSAGE         equ SCREEN + 20 * ROW + 17 * 2
LETTERS         equ 7                   ; In a message.
COLUMNS         equ 11                  ; In the field.
ESCAPE          equ 1Bh
STEP            equ 62                  ; The byte at `pointer`.
BARS            equ 0B320h              ; A row's divider in AH and its filler in AL: "│" and " ",
RULE            equ 0C5C4h              ; or "┼" and "─".

new_game:
        mov al, 1                       ; Mode 1, which clears the screen. AH is 0 already.
        cwd                             ; No cell is taken.
        int 10h

        xchg ax, si                     ; SI is 1xxh, and AH = 1 sets the cursor's shape.
        mov cx, BARS                    ; Bits 6 and 5 of CH are 01, which turns the cursor off.
        int 10h
        xchg ax, cx

        mov si, pointer
        les di, [si]                    ; Row 10, column 15.

; CH counts a row down to 0 in eleven steps. A step is nearly a quarter of 256, so the signs go
; + + - - + + - - + + +. Each minus swaps the filler and the divider: ───┼───┼───.
.row:   mov cx, (COLUMNS * STEP & 0FFh) << 8 | LETTERS
.column:
        stosb
        inc di                          ; Leave the colour as it is.
        sub ch, [si]
        jns .same
        xchg al, ah
.same:  jnz .column
        xor ax, BARS ^ RULE
        mov bp, ALL_CELLS               ; `cmp dx` reads this word, and the eleven bytes after it.
all_cells equ $ - 2
        sub di, COLUMNS * 2 - ROW
        jpe .row                        ; No counter: DI's low byte has even parity four times.

; Takes any key but Esc, in AL. A new game comes here with C4h, which is ignored.
take_key:
        mov ah, bh                      ; 0, for `new_game`, `play` and `read_key` alike.
        mov bl, 'X' - 'O'
        jcxz new_game                   ; After the game, any key starts the next.
        add al, -'0' - 10               ; The digits become the ten highest bytes,
        sub al, -10                     ; so only they do not borrow. The skip key sets ZF.
        jb read_key

; Plays cell AX with mark BX, for either player. ZF is set if it is the unseen cell.
play:   bts dx, ax                      ; CF: the cell was taken already. ZF stays.
        jz .unseen
        jc read_key
        add al, 4 * 3 - 1               ; Count the cells from 0, and the bottom row as row 4.
        aam 3                           ; AH = the row, upwards. AL = the column.
        aad 256 - ROW * 2 / 8           ; AL = column - 20 * row, in units of 8 bytes.
        cbw                             ; Row 4 gives -80 units, or FD80h: there ES has cell 1.
        imul di, ax, 8                  ; It cannot overflow, so it clears CF.
        lea ax, [bx + 'O']
        stosb
.unseen:
        sbb dl, ch                      ; A skip frees the unseen cell if it was taken (CF).

; Looks for a good move: one after which the other player has none.
;
;   CF = 1  There is one, in AX. BX is 0, and ZF is set if AX is 0.
;   CF = 0  There is none. BX is 0, or the number of a line that the last mover holds, from 1.
;
; The search knows no draws: if nobody gets a line, whoever moves last has won. That is what the
; tenth cell is for. With it the computer always moves last, so "good" means a forced line for
; the human, but only "no loss" for the computer. A skip takes or frees that cell, which keeps
; the count right. It is tried last, so the computer really plays it only on a full board.
;
; It recurses by a jump. There are only two places to return to, and CX tells which is meant.
search: xor bp, dx                      ; Take in the move that was just made.
        mov al, CELL_COUNT              ; AH is 0 already.
        mov bl, messages - lines
.line:  test [byte si + bx + lines - 1 - pointer], bp
        jz .return                      ; The last mover lacks no cell of this line.
        dec bx
        jnz .line
.cell:  pusha
        dec ax
        xor cx, cx                      ; This move is only tried. The outermost `popa` restores 7.
        bts dx, ax
        jnc search                      ; A taken cell is as bad as a move with a good answer.
.undo:  popa
        cmc                             ; What is good for one is bad for the other.
        dec ax                          ; The cell just tried. `dec` spares CF,
        ja .cell                        ; so one jump stops at a good move and after cell 0.
.return:
        jcxz .undo

; That was a search for whoever is next. The computer always has a good move and the human never
; has one, so the answer also tells whose turn it is.
        jc play                         ; The search leaves AX, BX and ZF as `play` wants them.

; One comparison tells three cases apart. If there is no line, BX is 0 and DX meets ALL_CELLS.
; If there is one, DX meets a word of the code after it. That code is chosen so that each real
; line meets a top bit: such a word is below any DX if it has a sign, and above if it has none.
        cmp dx, [byte si + bx + all_cells - pointer]
        jl read_key                     ; Otherwise the game is over: a win if CF, or else a draw.
        adc si, cx                      ; The messages begin 8 and 9 bytes after `pointer`,
        mov di, MESSAGE - 1             ; so SI and DI are both one short.
.letter:
        cmpsb                           ; One byte that steps them both.
        movsb
        loop .letter                    ; This leaves CX = 0.

; Every way here leaves AH = 0, the function that reads a key.
read_key:
        int 16h
        cmp al, ESCAPE
        jne take_key
        mov ax, 3                       ; Restore the mode, and run on into the table. Its `ret`
        int 10h                         ; goes to address 0, where DOS keeps an `int 20h`.

; The eight lines, as words that overlap. Each byte holds a line's cells 1 to 7, and the two low
; bits of the next byte are its cells 8 and 9. BP has no higher bits, so the rest is not seen.
; A spacer is a line with more cells added, so it finds nothing new.
;
; After a line with cell 8 comes an odd byte, which as a line would need bit 0. So it cannot be
; one of the eight. One such byte is the "A" after the table, and the other is the `ret`.
;
; The `ret` is no spacer but a false line: 1 6 7 9 and the unseen cell. It does no harm, since the
; computer can keep the human from it too, and never comes to hold it. That depends on the order
; in which the cells are tried, and only playing every game shows it, as `ttt judge` does.
;
; The bytes before the `ret` are in an order that is harmless as code.
lines:  db 10010010b                    ; 1 4 7                         xchg ax, dx
        db 01001000b                    ; 3 6 9                         dec ax
        db 00100010b                    ; 1 5 9                         and bh, [70FCh]
pointer:                                ; The next four bytes are also A870h:FC3Eh, in video memory.
        db STEP                         ; A spacer: 1 2 3 and more.
        db 11111100b                    ; A spacer: 4 5 6 and more.
        db 01110000b                    ; 4 5 6
        db 10101000b                    ; 3 5 7                         test al, 80h
        db 10000000b                    ; 7 8 9
        ret                             ; 11000011b
        db 00001110b                    ; 1 2 3
        db 00100100b                    ; 2 5 8

; "A draw!" and "O wins!" in alternate bytes. "X wins!" is never needed.
messages:
        db "AO  dwrianws!!"
