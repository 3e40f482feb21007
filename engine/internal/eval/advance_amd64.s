#include "textflag.h"

// ADD_STEP adds the 96 bytes of steps for the square in AX to Y0-Y2.
#define ADD_STEP \
	LEAL   (AX)(AX*2), AX;       \
	SHLL   $5, AX;               \
	VPADDW (SI)(AX*1), Y0, Y0;   \
	VPADDW 32(SI)(AX*1), Y1, Y1; \
	VPADDW 64(SI)(AX*1), Y2, Y2

// LOW_DISC adds the next disc in BX, or if there is none NoSquare, whose step is
// zero. Discs can then go four at a time, so the loop's end is easy to predict.
#define LOW_DISC \
	TZCNTQ  BX, AX; \
	CMOVLCS R9, AX; \
	ADD_STEP;       \
	BLSRQ   BX, BX

// STORE writes a third of the child: minus the parent, the step at CX and the shifted sum.
#define STORE(offset, sum) \
	VPSUBW  offset(DX), Y5, Y6; \
	VPSUBW  offset(CX), Y6, Y6; \
	VPSLLW  X4, sum, sum;       \
	VPSUBW  sum, Y6, Y6;        \
	VMOVDQU Y6, offset(DI)

// func advance(child, parent *Features, steps *[128]Features, sq bitboard.Square, discs bitboard.Bits, shift uint64)
TEXT ·advance(SB), NOSPLIT, $0-56
	CMPB ·useAVX2(SB), $0
	JNE  2(PC)
	JMP  ·advancePortable(SB)

	MOVQ    child+0(FP), DI
	MOVQ    parent+8(FP), DX
	MOVQ    steps+16(FP), SI
	MOVBLZX sq+24(FP), CX
	ANDL    $127, CX
	LEAL    (CX)(CX*2), CX
	SHLL    $5, CX
	ADDQ    SI, CX
	VMOVQ   shift+48(FP), X4
	VPXOR   Y0, Y0, Y0
	VPXOR   Y1, Y1, Y1
	VPXOR   Y2, Y2, Y2
	VPXOR   Y5, Y5, Y5

	MOVQ discs_Lo+32(FP), BX
	MOVQ discs_Hi+40(FP), R8
	MOVL $127, R9

low:
	LOW_DISC
	LOW_DISC
	LOW_DISC
	LOW_DISC
	JNZ   low
	TESTQ R8, R8
	JZ    store

high:
	TZCNTQ R8, AX
	ADDL   $64, AX
	ADD_STEP
	BLSRQ  R8, R8
	JNZ    high

store:
	STORE(0, Y0)
	STORE(32, Y1)
	STORE(64, Y2)
	VZEROUPPER
	RET
