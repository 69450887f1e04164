package dev.spellcourt.rulebook.guard;

import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Rewrites one method of a rule to spare designers two traps of Java's. {@code ==} compares by value, as it does in a
 * condition; and a condition that meets a missing value does not hold, since conditions are tested before any rule has
 * filled a sheet in.
 */
final class Leniency extends MethodVisitor {
    private static final String THROWN = Type.getInternalName(RuntimeException.class);

    private final boolean isCondition;
    private final Label start = new Label();
    private final Label handler = new Label();

    Leniency(MethodVisitor next, boolean isCondition) {
        super(Opcodes.ASM9, next);
        this.isCondition = isCondition;
    }

    @Override
    public void visitCode() {
        super.visitCode();
        if (isCondition) {
            super.visitTryCatchBlock(start, handler, handler, THROWN);
            super.visitLabel(start);
        }
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (opcode == Opcodes.IF_ACMPEQ || opcode == Opcodes.IF_ACMPNE) {
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    "java/util/Objects",
                    "equals",
                    "(Ljava/lang/Object;Ljava/lang/Object;)Z",
                    false);
            super.visitJumpInsn(opcode == Opcodes.IF_ACMPEQ ? Opcodes.IFNE : Opcodes.IFEQ, target);
        } else {
            super.visitJumpInsn(opcode, target);
        }
    }

    @Override
    public void visitMaxs(int stack, int locals) {
        if (isCondition) {
            super.visitLabel(handler);
            super.visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {THROWN});
            super.visitMethodInsn(
                    Opcodes.INVOKESTATIC,
                    Type.getInternalName(MissingValue.class),
                    "falseOrRethrow",
                    "(L" + THROWN + ";)Z",
                    false);
            super.visitInsn(Opcodes.IRETURN);
        }
        super.visitMaxs(stack, locals);
    }
}
