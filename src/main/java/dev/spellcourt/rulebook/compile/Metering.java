package dev.spellcourt.rulebook.compile;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Makes compiled rules burn {@link Fuel} at every backward jump, so that no loop runs for ever. */
final class Metering extends MethodVisitor {
    private final Set<Label> behind = new HashSet<>();

    private Metering(MethodVisitor next) {
        super(Opcodes.ASM9, next);
    }

    static ClassFiles addTo(ClassFiles classes) {
        Map<String, byte[]> metered = new HashMap<>(classes.byPath());
        metered.replaceAll((path, bytes) -> {
            ClassWriter writer = new ClassWriter(0);
            ClassVisitor meter = new ClassVisitor(Opcodes.ASM9, writer) {
                @Override
                public MethodVisitor visitMethod(
                        int access, String name, String descriptor, String signature, String[] exceptions) {
                    return new Metering(super.visitMethod(access, name, descriptor, signature, exceptions));
                }
            };
            new ClassReader(bytes).accept(meter, 0);
            return writer.toByteArray();
        });
        return new ClassFiles(metered);
    }

    @Override
    public void visitLabel(Label label) {
        behind.add(label);
        super.visitLabel(label);
    }

    @Override
    public void visitJumpInsn(int opcode, Label target) {
        if (behind.contains(target)) {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(Fuel.class), "burn", "()V", false);
        }
        super.visitJumpInsn(opcode, target);
    }
}
