package dev.spellcourt.rulebook.guard;

import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.Strings;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** Checks the bytecode of compiled rules before it is loaded, and makes it burn {@link Fuel}. */
public final class Guard extends ClassVisitor {
    /** Its static methods are the designer's functions. */
    static final String MAIN_CLASS = "rules/Rules";

    private static final Pattern GENERATED =
            Pattern.compile("rules/(P\\w\\w/Lambda\\w+|Rules(RuleMethods\\d+)?|DomainClassesMetadata)");
    private static final Pattern RULE_METHOD = Pattern.compile("test|apply|execute|lambda\\$.*");

    private final Set<String> ownClasses;
    private String name = "";

    private Guard(ClassVisitor next, Set<String> ownClasses) {
        super(Opcodes.ASM9, next);
        this.ownClasses = ownClasses;
    }

    /**
     * Takes and gives classes by path, such as {@code rules/Edge.class}.
     *
     * @throws Forbidden at the first thing that is not allowed
     */
    public static Map<String, byte[]> admit(Map<String, byte[]> classes) {
        Set<String> own = classes.keySet().stream()
                .map(path -> Strings.CS.removeEnd(path, ".class"))
                .collect(Collectors.toSet());
        Map<String, byte[]> guarded = new TreeMap<>(classes);
        guarded.replaceAll((path, bytes) -> {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            new ClassReader(bytes).accept(new Guard(writer, own), 0);
            return writer.toByteArray();
        });
        return guarded;
    }

    @Override
    public void visit(int version, int access, String name, String signature, String parent, String[] interfaces) {
        if (name.contains("$") || !GENERATED.matcher(name).matches()) {
            throw new Forbidden("A class of its own", "\\bclass\\s|new\\s.*\\)\\s*\\{");
        }
        this.name = name;
        super.visit(version, access, name, signature, parent, interfaces);
    }

    @Override
    public MethodVisitor visitMethod(
            int access, String method, String descriptor, String signature, String[] exceptions) {
        MethodVisitor next = super.visitMethod(access, method, descriptor, signature, exceptions);
        boolean function = name.equals(MAIN_CLASS) && (access & Opcodes.ACC_STATIC) != 0 && !method.equals("<clinit>");
        return function || RULE_METHOD.matcher(method).matches()
                ? new Inspection(
                        new Metering(new Leniency(next, !function && descriptor.endsWith(")Z")), function),
                        Allowed.IN_RULES,
                        ownClasses)
                : new Inspection(next, Allowed.IN_SCAFFOLDING, ownClasses);
    }
}
