package dev.spellcourt.rulebook.guard;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Rewrites one method of a rule so that whatever a line throws becomes a {@link StatementFailure}. A handler costs
 * nothing until then, and a stack trace would not do: a warm JVM throws without one.
 */
final class StatementHandlers extends MethodVisitor {
    private static final String FAILURE = Type.getInternalName(StatementFailure.class);

    private record Line(int number, Label start) {}

    private final @Nullable String function;
    private final List<Line> lines = new ArrayList<>();

    StatementHandlers(MethodVisitor next, @Nullable String function) {
        super(Opcodes.ASM9, next);
        this.function = function;
    }

    @Override
    public void visitLineNumber(int number, Label start) {
        super.visitLineNumber(number, start);
        if (lines.isEmpty() || lines.get(lines.size() - 1).number() != number) {
            lines.add(new Line(number, here()));
        }
    }

    @Override
    public void visitMaxs(int stack, int locals) {
        Label last = here();
        for (int i = 0; i < lines.size(); i++) {
            Label end = i + 1 < lines.size() ? lines.get(i + 1).start() : last;
            if (lines.get(i).start().getOffset() < end.getOffset()) {
                addHandler(lines.get(i), end);
            }
        }
        super.visitMaxs(stack, locals);
    }

    private void addHandler(Line line, Label end) {
        Label handler = new Label();
        super.visitTryCatchBlock(line.start(), end, handler, Type.getInternalName(RuntimeException.class));
        if (function == null) {
            // Inside a function there would be no stack left to handle it with.
            super.visitTryCatchBlock(line.start(), end, handler, Type.getInternalName(StackOverflowError.class));
        }
        super.visitLabel(handler);
        super.visitFrame(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {Type.getInternalName(Throwable.class)});
        if (function == null) {
            super.visitInsn(Opcodes.ACONST_NULL);
        } else {
            super.visitLdcInsn(function);
        }
        super.visitLdcInsn(line.number() - 1);
        super.visitMethodInsn(
                Opcodes.INVOKESTATIC,
                FAILURE,
                "of",
                "(Ljava/lang/Throwable;Ljava/lang/String;I)L" + FAILURE + ";",
                false);
        super.visitInsn(Opcodes.ATHROW);
    }

    private Label here() {
        Label label = new Label();
        super.visitLabel(label);
        return label;
    }
}
