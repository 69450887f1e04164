package dev.spellcourt.rulebook.guard;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.lang3.Strings;
import org.jspecify.annotations.Nullable;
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
    private static final Pattern RULE_METHOD = Pattern.compile("test\\d*|apply|execute|lambda\\$.*");

    private final Set<String> ownClasses;
    private final Survey survey;
    private String name = "";

    private Guard(ClassVisitor next, Set<String> ownClasses, Survey survey) {
        super(Opcodes.ASM9, next);
        this.ownClasses = ownClasses;
        this.survey = survey;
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
            ClassReader reader = new ClassReader(bytes);
            reader.accept(new Guard(writer, own, new Survey(reader)), 0);
            return writer.toByteArray();
        });
        return guarded;
    }

    /** What must be known of a class before its methods are rewritten. */
    private static final class Survey extends ClassVisitor {
        private final Set<String> readingDice = new HashSet<>();
        private int mostLocals;

        Survey(ClassReader reader) {
            super(Opcodes.ASM9);
            reader.accept(this, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String method, String descriptor, String signature, String[] exceptions) {
            return new MethodVisitor(Opcodes.ASM9) {
                @Override
                public void visitMethodInsn(int opcode, String owner, String name, String called, boolean isInterface) {
                    if (ProbeLoop.mayReadDice(owner, name)) {
                        readingDice.add(method + descriptor);
                    }
                }

                @Override
                public void visitMaxs(int stack, int locals) {
                    mostLocals = Math.max(mostLocals, locals);
                }
            };
        }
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
    public @Nullable MethodVisitor visitMethod(
            int access, String method, String descriptor, String signature, String[] exceptions) {
        if (method.equals("$deserializeLambda$")) {
            // Java adds it for Drools' serializable lambdas, and nothing is ever serialized.
            return null;
        }
        boolean function = name.equals(MAIN_CLASS) && (access & Opcodes.ACC_STATIC) != 0 && !method.equals("<clinit>");
        boolean ofRule = RULE_METHOD.matcher(method).matches();
        boolean condition = !function && ofRule && descriptor.endsWith(")Z");
        MethodVisitor next = condition && survey.readingDice.contains(method + descriptor)
                ? ProbeLoop.around(cv, name, access, method, descriptor)
                : super.visitMethod(access, method, descriptor, signature, exceptions);
        if (!function && !ofRule) {
            return new Inspection(next, Allowed.IN_SCAFFOLDING, ownClasses);
        }
        // Code passes through these from the last to the first.
        next = new StatementHandlers(next, function ? method : null);
        next = new Leniency(next, condition);
        next = new ArgumentChecks(next, survey.mostLocals);
        next = FieldWrites.noting(next, survey.mostLocals);
        next = new Metering(next, function);
        return new Inspection(next, Allowed.IN_RULES, ownClasses);
    }
}
