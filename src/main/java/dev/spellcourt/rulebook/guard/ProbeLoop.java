package dev.spellcourt.rulebook.guard;

import static java.util.stream.Collectors.toSet;

import dev.spellcourt.dice.ConditionProbe;
import dev.spellcourt.facts.Check;
import dev.spellcourt.facts.CheckOf;
import dev.spellcourt.facts.CheckTotal;
import dev.spellcourt.facts.Landing;
import dev.spellcourt.facts.Roll;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Wraps a condition that reads dice in the loop that {@link ConditionProbe} describes. */
final class ProbeLoop {
    private static final String PROBE = Type.getInternalName(ConditionProbe.class);
    private static final Set<String> FACTS_WITH_DICE = Stream.of(
                    Roll.class, Check.class, CheckOf.class, CheckTotal.class, Landing.class)
            .map(Type::getInternalName)
            .collect(toSet());
    /** These give no number, so the odds already branch on their answer alone. */
    private static final Set<String> NO_NUMBER =
            Set.of("getName", "getWho", "getRow", "chart", "key", "marked", "reaches", "isReached", "isTied");

    private ProbeLoop() {}

    /** Whether a call may give a number that the dice decide. A function of the designer's may. */
    static boolean mayReadDice(String owner, String method) {
        return owner.equals(Guard.MAIN_CLASS) || (FACTS_WITH_DICE.contains(owner) && !NO_NUMBER.contains(method));
    }

    /** Writes the loop under the condition's name, and gives the visitor for the condition itself. */
    static MethodVisitor around(ClassVisitor target, String owner, int access, String name, String descriptor) {
        String once = name + "$once";
        boolean isStatic = (access & Opcodes.ACC_STATIC) != 0;
        MethodVisitor loop = target.visitMethod(access, name, descriptor, null, null);
        Label again = new Label();
        Label done = new Label();
        loop.visitCode();
        loop.visitMethodInsn(Opcodes.INVOKESTATIC, PROBE, "begin", "()V", false);
        loop.visitLabel(again);
        loop.visitFrame(Opcodes.F_SAME, 0, null, 0, null);
        int local = 0;
        if (!isStatic) {
            loop.visitVarInsn(Opcodes.ALOAD, local++);
        }
        for (Type argument : Type.getArgumentTypes(descriptor)) {
            loop.visitVarInsn(argument.getOpcode(Opcodes.ILOAD), local);
            local += argument.getSize();
        }
        loop.visitMethodInsn(isStatic ? Opcodes.INVOKESTATIC : Opcodes.INVOKEVIRTUAL, owner, once, descriptor, false);
        loop.visitMethodInsn(Opcodes.INVOKESTATIC, PROBE, "verdict", "(Z)I", false);
        loop.visitInsn(Opcodes.DUP);
        loop.visitJumpInsn(Opcodes.IFGE, done);
        loop.visitInsn(Opcodes.POP);
        loop.visitJumpInsn(Opcodes.GOTO, again);
        loop.visitLabel(done);
        loop.visitFrame(Opcodes.F_SAME1, 0, null, 1, new Object[] {Opcodes.INTEGER});
        loop.visitInsn(Opcodes.IRETURN);
        loop.visitMaxs(0, 0);
        loop.visitEnd();
        return target.visitMethod(access, once, descriptor, null, null);
    }
}
