package dev.spellcourt.rulebook.guard;

import dev.spellcourt.facts.Entry;
import dev.spellcourt.facts.Sheet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Lets through only the instructions of one method that are {@link Allowed}. */
final class Inspection extends MethodVisitor {
    private static final Pattern ACCESSOR =
            Pattern.compile("<init>|equals|toString|(?!getClass$)(get|set|is)\\p{Lu}\\w*");
    /** What a designer wrote, where Drools turns it into something else. */
    private static final Map<String, String> AS_WRITTEN = Map.of(
            "Pattern",
            "\"matches\"",
            "MatchesOperator",
            "\"matches\"",
            "DroolsImpl",
            "Using the engine for more than insert, modify and delete");

    private static final Pattern CONSTANT = Pattern.compile("mask_.*|.*_Metadata_INSTANCE");

    private final Allowed allowed;
    private final boolean scaffolding;
    private final Set<String> ownClasses;

    Inspection(MethodVisitor next, Allowed allowed, Set<String> ownClasses) {
        super(Opcodes.ASM9, next);
        this.allowed = allowed;
        this.scaffolding = allowed == Allowed.IN_SCAFFOLDING;
        this.ownClasses = ownClasses;
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        requireCallable(opcode == Opcodes.INVOKESTATIC, owner, name, descriptor);
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    private void requireCallable(boolean isStatic, String owner, String name, String descriptor) {
        if (ownClasses.contains(owner)) {
            boolean function = isStatic && owner.equals(Guard.MAIN_CLASS);
            require(scaffolding ? !function : function || name.matches("test\\d*|apply|execute"), owner, name);
        } else if (owner.startsWith("rules/")) {
            require(
                    !scaffolding
                            && (ACCESSOR.matcher(name).matches()
                                    || Stream.of(Sheet.class, Entry.class)
                                            .anyMatch(base -> allowed.has(base.getName(), name, descriptor))),
                    owner,
                    name);
        } else {
            require(allowed.has(owner.replace('/', '.'), name, descriptor), owner, name);
        }
    }

    @Override
    public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
        boolean reads = opcode == Opcodes.GETSTATIC || opcode == Opcodes.GETFIELD;
        require(
                ownClasses.contains(owner)
                        ? scaffolding || (reads && CONSTANT.matcher(name).matches())
                        : reads && allowed.has(owner.replace('/', '.'), name, descriptor),
                owner,
                name);
        super.visitFieldInsn(opcode, owner, name, descriptor);
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
        if (scaffolding
                && bootstrap.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                && arguments[1] instanceof Handle target) {
            requireCallable(false, target.getOwner(), target.getName(), target.getDesc());
        } else if (!bootstrap.getOwner().equals("java/lang/invoke/StringConcatFactory")) {
            throw new Forbidden("A lambda or a method reference");
        }
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, arguments);
    }

    /**
     * Drops the handler, which could catch the very exception that stops a rule. Designers may not write one, and the one
     * that Drools puts around each function only throws again.
     */
    @Override
    public void visitTryCatchBlock(Label start, Label end, Label handler, String type) {}

    @Override
    public void visitInsn(int opcode) {
        if (opcode == Opcodes.MONITORENTER) {
            throw new Forbidden("synchronized");
        }
        super.visitInsn(opcode);
    }

    @Override
    public void visitMultiANewArrayInsn(String descriptor, int dimensions) {
        throw new Forbidden("A new array of arrays", "]\\s*\\[");
    }

    private static void require(boolean allowed, String owner, String member) {
        if (!allowed) {
            String type = owner.substring(owner.lastIndexOf('/') + 1);
            throw new Forbidden(
                    AS_WRITTEN.getOrDefault(type, member.equals("<init>") ? "new " + type : type + "." + member),
                    "\\b" + Pattern.quote(member) + "\\b",
                    "\\b" + Pattern.quote(type) + "\\b",
                    "\\b(drools|kcontext|insertLogical|matches|soundslike)\\b");
        }
    }
}
