#include "go_asm.h"
#include "textflag.h"

#define LOAD_ARGUMENTS \
	MOVQ         a+0(FP), DI;            \
	MOVQ         vectors_base+8(FP), DX; \
	MOVQ         inputs+32(FP), SI;      \
	LEAQ         activity_squares(DI), R8; \
	VXORPS       Y8, Y8, Y8;             \
	VBROADCASTSS ·bounds+0(SB), Y9

// NEXT_INPUT sets AX to the offset of the view's vector number BX.
#define NEXT_INPUT \
	MOVL (SI)(BX*4), AX; \
	SHLQ $6, AX;         \
	INCQ BX

#define NEXT_VIEW \
	ADDQ $(4*const_viewInputs), SI; \
	ADDQ $64, DI;                   \
	CMPQ DI, R8

#define ADD_SQUARE(sums, squares) \
	VMAXPS Y8, sums, sums;   \
	VMINPS Y9, sums, sums;   \
	VMULPS sums, sums, sums; \
	VADDPS sums, squares, squares

// func forward(a *activity, vectors []vector, inputs *eval.Inputs)
TEXT ·forward(SB), NOSPLIT, $0-40
	CMPB ·useAVX2(SB), $0
	JNE  2(PC)
	JMP  ·forwardPortable(SB)

	LOAD_ARGUMENTS
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3

view:
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	XORL   BX, BX

input:
	NEXT_INPUT
	VADDPS (DX)(AX*1), Y0, Y0
	VADDPS 32(DX)(AX*1), Y1, Y1
	CMPQ   BX, $const_viewInputs
	JLT    input

	VMOVUPS Y0, (DI)
	VMOVUPS Y1, 32(DI)
	ADD_SQUARE(Y0, Y2)
	ADD_SQUARE(Y1, Y3)
	NEXT_VIEW
	JNE     view

	VMOVUPS Y2, (R8)
	VMOVUPS Y3, 32(R8)
	VZEROUPPER
	RET

// CHANGE works out the change of the eight channels at an offset. Y10 to Y12 hold the other bounds.
#define CHANGE(offset, change) \
	VMOVUPS offset(DI), Y2;      \
	VMAXPS  Y10, Y2, change;     \
	VMINPS  Y11, change, change; \
	VSUBPS  Y2, change, change;  \
	VMULPS  Y12, change, change; \
	VCMPPS  $1, Y9, Y2, Y3;      \
	VMAXPS  Y8, Y2, Y2;          \
	VMULPS  offset(R9), Y2, Y2;  \
	VANDPS  Y3, Y2, Y2;          \
	VADDPS  Y2, change, change

// func backward(a *activity, vectors []vector, inputs *eval.Inputs, paces []float32, steps *vector)
TEXT ·backward(SB), NOSPLIT, $0-72
	CMPB ·useAVX2(SB), $0
	JNE  2(PC)
	JMP  ·backwardPortable(SB)

	LOAD_ARGUMENTS
	MOVQ         paces_base+40(FP), CX
	MOVQ         steps+64(FP), R9
	VBROADCASTSS ·bounds+4(SB), Y10
	VBROADCASTSS ·bounds+8(SB), Y11
	VBROADCASTSS ·bounds+12(SB), Y12

view:
	CHANGE(0, Y0)
	CHANGE(32, Y1)
	XORL BX, BX

input:
	MOVL         (SI)(BX*4), AX
	VBROADCASTSS (CX)(AX*4), Y3
	NEXT_INPUT
	VMULPS  Y3, Y0, Y2
	VMULPS  Y3, Y1, Y3
	VADDPS  (DX)(AX*1), Y2, Y2
	VADDPS  32(DX)(AX*1), Y3, Y3
	VMOVUPS Y2, (DX)(AX*1)
	VMOVUPS Y3, 32(DX)(AX*1)
	CMPQ    BX, $const_viewInputs
	JLT     input

	NEXT_VIEW
	JNE view
	VZEROUPPER
	RET
