package dev.spellcourt.rulebook.compile;

import dev.spellcourt.rulebook.drl.DrlType;

/**
 * The classes of the declared types.
 *
 * @param key changes with the Java of any type, and so not with defaults or most annotations
 */
public record Types(String key, ClassLoader loader) {
    static final Types NONE = new Types("", Types.class.getClassLoader());

    public Class<?> classOf(DrlType type) {
        try {
            return loader.loadClass(DroolsCompiler.PACKAGE + "." + type.name());
        } catch (ClassNotFoundException e) {
            throw new LinkageError(type.name(), e);
        }
    }
}
