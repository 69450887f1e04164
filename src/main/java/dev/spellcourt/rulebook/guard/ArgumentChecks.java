package dev.spellcourt.rulebook.guard;

import static java.util.stream.Collectors.toUnmodifiableMap;

import dev.spellcourt.facts.Sheet;
import dev.spellcourt.rulebook.drl.Vocabulary;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Rewrites one method of a rule so that each argument to a built-in fact passes {@link MissingValue#check}, unless its
 * parameter is {@link Nullable}. So does each item that is added to a list, and each part of a text.
 */
final class ArgumentChecks extends MethodVisitor {
    private static final String LIST_ADD = "java/util/List.add(Ljava/lang/Object;)Z";

    /** By owner, name and descriptor. */
    private static final Map<String, Executable> FACT_MEMBERS = Vocabulary.TYPES.values().stream()
            .filter(type -> type.getPackage().equals(Sheet.class.getPackage()))
            .flatMap(type ->
                    Stream.<Executable>concat(Stream.of(type.getConstructors()), Stream.of(type.getDeclaredMethods())))
            .collect(toUnmodifiableMap(ArgumentChecks::signature, member -> member));

    private final int firstFreeLocal;

    ArgumentChecks(MethodVisitor next, int firstFreeLocal) {
        super(Opcodes.ASM9, next);
        this.firstFreeLocal = firstFreeLocal;
    }

    @Override
    public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
        String signature = owner + "." + name + descriptor;
        Executable member = FACT_MEMBERS.get(signature);
        if (member != null) {
            check(Type.getArgumentTypes(descriptor), requiredArguments(member));
        } else if (signature.equals(LIST_ADD)) {
            check(Type.getArgumentTypes(descriptor), Map.of(0, "to add to a list"));
        }
        super.visitMethodInsn(opcode, owner, name, descriptor, isInterface);
    }

    @Override
    public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... constants) {
        Type[] parts = Type.getArgumentTypes(descriptor);
        check(
                parts,
                IntStream.range(0, parts.length)
                        .filter(i -> parts[i].getSort() == Type.OBJECT)
                        .boxed()
                        .collect(toUnmodifiableMap(i -> i, i -> "to put in a text")));
        super.visitInvokeDynamicInsn(name, descriptor, bootstrap, constants);
    }

    /** Only the top of the stack can be reached, so the arguments go into locals and come back one by one. */
    private void check(Type[] arguments, Map<Integer, String> uses) {
        if (uses.isEmpty()) {
            return;
        }
        for (int i = arguments.length - 1; i >= 0; i--) {
            super.visitVarInsn(arguments[i].getOpcode(Opcodes.ISTORE), local(i));
        }
        for (int i = 0; i < arguments.length; i++) {
            super.visitVarInsn(arguments[i].getOpcode(Opcodes.ILOAD), local(i));
            if (uses.containsKey(i)) {
                super.visitInsn(Opcodes.DUP);
                super.visitLdcInsn(uses.get(i));
                super.visitMethodInsn(
                        Opcodes.INVOKESTATIC,
                        Type.getInternalName(MissingValue.class),
                        "check",
                        "(Ljava/lang/Object;Ljava/lang/String;)V",
                        false);
            }
        }
    }

    /** A long or a double takes two. */
    private int local(int argument) {
        return firstFreeLocal + 2 * argument;
    }

    /** The wording of the failure for each required argument, by position. */
    private static Map<Integer, String> requiredArguments(Executable member) {
        String type = member.getDeclaringClass().getSimpleName();
        String call = member instanceof Method ? type + "." + member.getName() : "new " + type;
        Map<Integer, String> uses = new HashMap<>();
        Parameter[] parameters = member.getParameters();
        for (int i = 0; i < parameters.length; i++) {
            if (!parameters[i].getType().isPrimitive()
                    && !parameters[i].getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                uses.put(i, "for \"" + parameters[i].getName() + "\" in " + call);
            }
        }
        return uses;
    }

    private static String signature(Executable member) {
        return Type.getInternalName(member.getDeclaringClass())
                + (member instanceof Method method
                        ? "." + method.getName() + Type.getMethodDescriptor(method)
                        : ".<init>" + Type.getConstructorDescriptor((Constructor<?>) member));
    }
}
