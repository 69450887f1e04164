package dev.spellcourt.rulebook.guard;

import java.beans.Introspector;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** The fields that the rules on this thread have set, so that the engine can tell other rules. */
public final class FieldWrites {
    private static final ThreadLocal<List<Write>> NOTED = ThreadLocal.withInitial(ArrayList::new);
    private static final Pattern SETTER = Pattern.compile("set\\p{Lu}.*");

    public record Write(Object fact, String field) {}

    private FieldWrites() {}

    /** In the order of writing. The engine removes those that it has passed on. */
    public static List<Write> ofThisThread() {
        return NOTED.get();
    }

    /** Compiled rules call this. */
    public static void note(@Nullable Object fact, String field) {
        if (fact != null) {
            NOTED.get().add(new Write(fact, field));
        }
    }

    /** Rewrites one method of a rule so that it notes each call of a setter. */
    static MethodVisitor noting(MethodVisitor next, int freeLocal) {
        return new MethodVisitor(Opcodes.ASM9, next) {
            @Override
            public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
                if (opcode == Opcodes.INVOKEVIRTUAL
                        && SETTER.matcher(name).matches()
                        && Type.getArgumentCount(descriptor) == 1) {
                    Type value = Type.getArgumentTypes(descriptor)[0];
                    super.visitVarInsn(value.getOpcode(Opcodes.ISTORE), freeLocal);
                    super.visitInsn(Opcodes.DUP);
                    super.visitLdcInsn(Introspector.decapitalize(name.substring("set".length())));
                    super.visitMethodInsn(
                            Opcodes.INVOKESTATIC,
                            Type.getInternalName(FieldWrites.class),
                            "note",
                            "(Ljava/lang/Object;Ljava/lang/String;)V",
                            false);
                    super.visitVarInsn(value.getOpcode(Opcodes.ILOAD), freeLocal);
                }
                super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
            }
        };
    }
}
