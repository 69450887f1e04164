package dev.spellcourt.rulebook.guard;

import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Rewrites one method of a rule so that its loops, calls, texts and arrays all pass through {@link Fuel}. */
final class Metering extends MethodVisitor {
    private static final String TEXT = "Ljava/lang/String;";
    private static final String OBJECT = "Ljava/lang/Object;";

    private final Set<Label> behind = new HashSet<>();
    private final boolean mayRecurse;

    Metering(MethodVisitor next, boolean mayRecurse) {
        super(Opcodes.ASM9, next);
        this.mayRecurse = mayRecurse;
    }

    @Override
    public void visitCode() {
        super.visitCode();
        if (mayRecurse) {
            fuel("burn", "()V");
        }
    }

    @Override
    public void visitLabel(Label label) {
        behind.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (behind.contains(target)) {
            fuel("burn", "()V");
        }
        super.visitJumpInsn(opcode, target);
    }

    @Override
    public void visitTableSwitchInsn(int min, int max, Label otherwise, Label... labels) {
        fuel("burn", "()V");
        super.visitTableSwitchInsn(min, max, otherwise, labels);
    }

    @Override
    public void visitLookupSwitchInsn(Label otherwise, int[] keys, Label[] labels) {
        fuel("burn", "()V");
        super.visitLookupSwitchInsn(otherwise, keys, labels);
    }

    @Override
    public void visitIntInsn(int opcode, int operand) {
        if (opcode == Opcodes.NEWARRAY) {
            fuel("arraySize", "(I)I");
        }
        super.visitIntInsn(opcode, operand);
    }

    @Override
    public void visitTypeInsn(int opcode, String type) {
        if (opcode == Opcodes.ANEWARRAY) {
            fuel("arraySize", "(I)I");
        }
        super.visitTypeInsn(opcode, type);
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        String call = name + descriptor;
        if (call.equals("toString()" + TEXT) || call.equals("valueOf(" + OBJECT + ")" + TEXT)) {
            fuel("print", "(" + OBJECT + ")" + TEXT);
            return;
        }
        if (owner.equals("java/util/List") && name.equals("add")) {
            fuel("listItem", "(" + OBJECT + ")" + OBJECT);
        } else if (name.matches("contains|indexOf|lastIndexOf|remove|replace|plus|setting|times")) {
            fuel("burnMuch", "()V");
        }
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
        if (descriptor.endsWith(")" + TEXT) && (owner.equals("java/lang/String") || owner.endsWith("/Row"))) {
            fuel("text", "(" + TEXT + ")" + TEXT);
        }
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        // The compiler turns every other object into text first, with a call that is metered above.
        if (!descriptor.matches("\\((Ljava/lang/(String|Integer|Long|Double|Boolean|Character);|[ZBCSIJFD])*+\\).*")) {
            throw new Forbidden("Joining this kind of value to a text");
        }
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
        fuel("text", "(" + TEXT + ")" + TEXT);
    }

    private void fuel(String method, String descriptor) {
        super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Fuel.class), method, descriptor, false);
    }
}
