package dev.spellcourt.rulebook.compile;

import dev.spellcourt.facts.Entry;
import dev.spellcourt.facts.Sheet;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Finds in the bytecode of a compiled file which getters and setters of declared types each rule can call. */
final class AccessorScan {
    private static final String GENERATED = DroolsCompiler.PACKAGE + "/";
    private static final Pattern ACCESSOR = Pattern.compile("(?:get|is|set)(.+)");
    /** A declared type may override an accessor of these. */
    private static final Set<String> BASES =
            Set.of(Type.getInternalName(Sheet.class), Type.getInternalName(Entry.class));

    private final ClassFiles classes;
    private final Map<String, Node> callGraph = new HashMap<>();
    private final Map<String, Node> ruleMethods = new HashMap<>();

    /** A method, or all the methods of a lambda class. */
    private static final class Node {
        final Set<Node> callees = new HashSet<>();
        final Set<Accessor> accessors = new HashSet<>();
    }

    private AccessorScan(ClassFiles classes) {
        this.classes = classes;
    }

    /** By the name of the rule. */
    static Map<String, Set<Accessor>> of(ClassFiles classes) {
        AccessorScan scan = new AccessorScan(classes);
        classes.byPath().values().forEach(scan::addClass);
        Map<String, Set<Accessor>> byRule = new HashMap<>();
        scan.ruleMethods.forEach((rule, method) -> byRule.put(rule, reachableFrom(method)));
        return byRule;
    }

    private static Set<Accessor> reachableFrom(Node start) {
        Set<Accessor> accessors = new HashSet<>();
        Set<Node> seen = new HashSet<>(Set.of(start));
        Deque<Node> unvisited = new ArrayDeque<>(seen);
        while (!unvisited.isEmpty()) {
            Node node = unvisited.pop();
            accessors.addAll(node.accessors);
            node.callees.stream().filter(seen::add).forEach(unvisited::push);
        }
        return accessors;
    }

    private void addClass(byte[] bytes) {
        ClassReader reader = new ClassReader(bytes);
        reader.accept(
                new ClassVisitor(Opcodes.ASM9) {
                    @Override
                    public MethodVisitor visitMethod(
                            int access, String name, String descriptor, String signature, String[] exceptions) {
                        return new MethodScan(node(reader.getClassName(), name));
                    }
                },
                ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
    }

    /** A rule names only the instance of a lambda class; the engine calls its methods. */
    private Node node(String owner, String member) {
        return callGraph.computeIfAbsent(
                owner.contains("/Lambda") ? owner : owner + "." + member, absent -> new Node());
    }

    private final class MethodScan extends MethodVisitor {
        private final Node method;
        private String lastConstant = "";

        MethodScan(Node method) {
            super(Opcodes.ASM9);
            this.method = method;
        }

        @Override
        public void visitLdcInsn(Object value) {
            lastConstant = value.toString();
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean isInterface) {
            // Each rule's generated method calls D.rule(package, name), which the guard denies to designers.
            if (owner.equals("org/drools/modelcompiler/dsl/pattern/D") && name.equals("rule")) {
                ruleMethods.put(lastConstant, method);
            }
            addReference(owner, name);
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String descriptor) {
            addReference(owner, name);
        }

        /** Drools leaves a lambda inline when it cannot give it a class. */
        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            for (Object argument : arguments) {
                if (argument instanceof Handle target) {
                    addReference(target.getOwner(), target.getName());
                }
            }
        }

        private void addReference(String owner, String member) {
            Matcher accessor = ACCESSOR.matcher(member);
            if (classes.byPath().containsKey(owner + ".class")) {
                method.callees.add(node(owner, member));
            } else if ((owner.startsWith(GENERATED) || BASES.contains(owner)) && accessor.matches()) {
                method.accessors.add(new Accessor(StringUtils.substringAfterLast(owner, '/'), accessor.group(1)));
            }
        }
    }
}
