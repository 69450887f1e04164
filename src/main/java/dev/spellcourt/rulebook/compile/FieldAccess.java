package dev.spellcourt.rulebook.compile;

import dev.spellcourt.facts.Sheet;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.function.Failable;
import org.apache.commons.lang3.reflect.MethodUtils;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/**
 * Lets {@code then} and functions write {@code $caster.hitPoints -= 2}. The Java compiler is shown facts that have a public field
 * for each getter, so it does the typing; each use of such a field is then turned into a call of the accessor.
 */
final class FieldAccess {
    private static final String FACTS = Sheet.class.getPackageName().replace('.', '/') + "/";
    private static final Pattern GETTER = Pattern.compile("(?:get|is)(\\p{Lu}.*)");

    private FieldAccess() {}

    private static boolean isFact(String internalName) {
        return internalName.startsWith(FACTS) || internalName.startsWith(DroolsCompiler.PACKAGE + "/");
    }

    /** For the compiler alone: it serves other bytes than it loads. */
    static ClassLoader withFields(ClassLoader types) {
        return new ClassLoader(types) {
            @Override
            public @Nullable InputStream getResourceAsStream(String path) {
                try (InputStream bytes = types.getResourceAsStream(path)) {
                    return bytes == null
                            ? null
                            : new ByteArrayInputStream(
                                    isFact(path) ? withFields(new ClassReader(bytes)) : bytes.readAllBytes());
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        };
    }

    private static byte[] withFields(ClassReader fact) {
        ClassWriter writer = new ClassWriter(0);
        fact.accept(new PublicFields(writer), ClassReader.SKIP_CODE);
        return writer.toByteArray();
    }

    /** Replaces a class's own fields. One that has no setter is final. */
    private static final class PublicFields extends ClassVisitor {
        private record Getter(
                String property, String type, @Nullable String genericType) {}

        private final Set<String> fields = new HashSet<>();
        private final Set<String> methods = new HashSet<>();
        private final Map<String, Getter> getters = new LinkedHashMap<>();

        PublicFields(ClassVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public @Nullable FieldVisitor visitField(int access, String name, String type, String signature, Object value) {
            if ((access & Opcodes.ACC_STATIC) != 0) {
                return super.visitField(access, name, type, signature, value);
            }
            fields.add(name);
            return null;
        }

        @Override
        public MethodVisitor visitMethod(
                int access, String name, String type, @Nullable String signature, String[] thrown) {
            methods.add(name);
            Matcher getter = GETTER.matcher(name);
            if ((access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC)) == Opcodes.ACC_PUBLIC
                    && type.startsWith("()")
                    && (getter.matches() || fields.contains(name))) {
                String property = getter.matches() ? getter.group(1) : name;
                getters.put(
                        fields.contains(property) ? property : StringUtils.uncapitalize(property),
                        new Getter(property, type.substring(2), StringUtils.substring(signature, 2)));
            }
            return super.visitMethod(access, name, type, signature, thrown);
        }

        @Override
        public void visitEnd() {
            getters.forEach((name, getter) -> super.visitField(
                    Opcodes.ACC_PUBLIC | (methods.contains("set" + getter.property()) ? 0 : Opcodes.ACC_FINAL),
                    name,
                    getter.type(),
                    getter.genericType(),
                    null));
            super.visitEnd();
        }
    }

    /** Of classes that were compiled against {@link #withFields}. */
    static ClassFiles throughAccessors(ClassFiles classes, ClassLoader types) {
        Map<String, byte[]> rewritten = new HashMap<>(classes.byPath());
        rewritten.replaceAll((path, bytes) -> {
            ClassWriter writer = new ClassWriter(0);
            new ClassReader(bytes)
                    .accept(
                            new ClassVisitor(Opcodes.ASM9, writer) {
                                @Override
                                public MethodVisitor visitMethod(
                                        int access, String name, String type, String signature, String[] thrown) {
                                    return new Accessors(
                                            super.visitMethod(access, name, type, signature, thrown), classes, types);
                                }
                            },
                            0);
            return writer.toByteArray();
        });
        return new ClassFiles(rewritten);
    }

    private static final class Accessors extends MethodVisitor {
        private final ClassFiles own;
        private final ClassLoader types;

        Accessors(MethodVisitor next, ClassFiles own, ClassLoader types) {
            super(Opcodes.ASM9, next);
            this.own = own;
            this.types = types;
        }

        @Override
        public void visitFieldInsn(int opcode, String owner, String name, String type) {
            if (opcode == Opcodes.GETSTATIC
                    || opcode == Opcodes.PUTSTATIC
                    || !isFact(owner)
                    || own.byPath().containsKey(owner + ".class")) {
                super.visitFieldInsn(opcode, owner, name, type);
            } else if (opcode == Opcodes.PUTFIELD) {
                super.visitMethodInsn(
                        Opcodes.INVOKEVIRTUAL, owner, "set" + StringUtils.capitalize(name), "(" + type + ")V", false);
            } else {
                Class<?> fact = Failable.call(() -> types.loadClass(owner.replace('/', '.')));
                String getter = Stream.of("get", "is")
                        .map(prefix -> prefix + StringUtils.capitalize(name))
                        .filter(method -> MethodUtils.getAccessibleMethod(fact, method) != null)
                        .findFirst()
                        .orElse(name);
                super.visitMethodInsn(Opcodes.INVOKEVIRTUAL, owner, getter, "()" + type, false);
            }
        }
    }
}
