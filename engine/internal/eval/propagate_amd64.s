#include "go_asm.h"
#include "textflag.h"

// ADD_ROW adds the row of one of the features at SI to its corner's sums. The group's rows are at DX.
#define ADD_ROW(lane, sums) \
	MOVWLZX (2*lane)(SI), AX; \
	SHLL    $5, AX;           \
	VPADDQ  (DX)(AX*1), sums, sums

// CLIP takes off the lift in Y4, and keeps the sums between zero and the ceiling in Y5.
#define CLIP(sums) \
	VPSUBUSB Y4, sums, sums; \
	VPMINUB  Y5, sums, sums

// SQUARE leaves the summed squares of two corners in them: the first eight channels of each view, and the last.
#define SQUARE(one, other) \
	VPUNPCKLBW other, one, Y4; \
	VPUNPCKHBW other, one, Y5; \
	VPMADDUBSW Y4, Y4, one;    \
	VPMADDUBSW Y5, Y5, other

DATA limits<>+0(SB)/1, $(-const_LowestSum)
DATA limits<>+1(SB)/1, $const_Ceiling
GLOBL limits<>(SB), RODATA|NOPTR, $2

// ADD_GROUP adds the rows of one pattern's four features. Those of all patterns begin at R9.
#define ADD_GROUP(group) \
	MOVQ (Model_offsets+8*group)(DI), DX; \
	SHLQ $5, DX;                          \
	ADDQ R9, DX;                          \
	ADD_ROW((4*group), Y0);               \
	ADD_ROW((4*group+1), Y1);             \
	ADD_ROW((4*group+2), Y2);             \
	ADD_ROW((4*group+3), Y3)

// ADD_MOBILITY adds to Y4 the row for the number of one side's moves, which are at BX.
#define ADD_MOBILITY(side) \
	POPCNTQ (16*side)(BX), AX;   \
	POPCNTQ (16*side+8)(BX), CX; \
	ADDL    CX, AX;              \
	SHLL    $5, AX;              \
	VPADDQ  (Model_mobilityRows+128*32*side)(DI)(AX*1), Y4, Y4

#define KEY(corner, field) (Model_keys+cornerKey__size*corner+field)(DI)

// ADD_ACCESS adds the row for one side's moves near a corner. CX holds the key's word, and DX its shift.
#define ADD_ACCESS(corner, side, from, sums) \
	SHRXQ  DX, (16*side)(BX)(CX*8), AX;           \
	ANDQ   KEY(corner, cornerKey_mask), AX;       \
	IMULQ  KEY(corner, cornerKey_multiplier), AX; \
	SHRQ   $(64-const_triangleCells), AX;         \
	SHLL   $5, AX;                                \
	VPADDQ (Model_accessRows+const_triangleStates*32*(2*corner+side))(DI)(AX*1), from, sums

// BEGIN_CORNER sets a corner's sums to Y4 and both sides' access.
#define BEGIN_CORNER(corner, sums) \
	MOVQ KEY(corner, cornerKey_word), CX;  \
	MOVQ KEY(corner, cornerKey_shift), DX; \
	ADD_ACCESS(corner, 0, Y4, sums);       \
	ADD_ACCESS(corner, 1, sums, sums)

// func propagate(m *Model, features *Features, s *stage, moves *Moves) int32
TEXT ·propagate(SB), NOSPLIT, $0-36
	CMPB ·useAVX2(SB), $0
	JNE  2(PC)
	JMP  ·propagatePortable(SB)

	MOVQ    m+0(FP), DI
	MOVQ    features+8(FP), SI
	MOVQ    s+16(FP), R8
	MOVQ    moves+24(FP), BX
	MOVQ    Model_rows(DI), R9
	VMOVDQU stage_base(R8), Y4
	ADD_MOBILITY(0)
	ADD_MOBILITY(1)
	BEGIN_CORNER(0, Y0)
	BEGIN_CORNER(1, Y1)
	BEGIN_CORNER(2, Y2)
	BEGIN_CORNER(3, Y3)
	ADD_GROUP(0)
	ADD_GROUP(1)
	ADD_GROUP(2)
	ADD_GROUP(3)
	ADD_GROUP(4)
	ADD_GROUP(5)
	ADD_GROUP(6)
	ADD_GROUP(7)
	ADD_GROUP(8)
	ADD_GROUP(9)
	ADD_GROUP(10)
	ADD_GROUP(11)

	VPBROADCASTB limits<>+0(SB), Y4
	VPBROADCASTB limits<>+1(SB), Y5
	CLIP(Y0)
	CLIP(Y1)
	CLIP(Y2)
	CLIP(Y3)
	SQUARE(Y0, Y1)
	SQUARE(Y2, Y3)
	VPADDW         Y2, Y0, Y0
	VPADDW         Y3, Y1, Y1
	VBROADCASTI128 stage_factors(R8), Y2
	VBROADCASTI128 (stage_factors+16)(R8), Y3
	VPMADDWD       Y2, Y0, Y0
	VPMADDWD       Y3, Y1, Y1
	VPADDD         Y1, Y0, Y0
	VEXTRACTI128   $1, Y0, X1
	VPADDD         X1, X0, X0
	VPSHUFD        $0x4e, X0, X1
	VPADDD         X1, X0, X0
	VPSHUFD        $0xb1, X0, X1
	VPADDD         X1, X0, X0
	VMOVD          X0, AX
	MOVL           AX, ret+32(FP)
	VZEROUPPER
	RET
