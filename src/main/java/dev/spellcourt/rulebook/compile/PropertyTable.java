package dev.spellcourt.rulebook.compile;

import java.util.List;
import org.drools.base.util.PropertyReactivityUtil;
import org.drools.model.DomainClassMetadata;

/** Numbers a type's properties as Drools does, from the class that is loaded now. Only generated code uses it. */
public final class PropertyTable implements DomainClassMetadata {
    private final Class<?> type;
    private final List<String> properties;

    public PropertyTable(Class<?> type) {
        this.type = type;
        this.properties = PropertyReactivityUtil.getAccessiblePropertiesIncludingNonGetterValueMethod(type).stream()
                .distinct()
                .toList();
    }

    @Override
    public Class<?> getDomainClass() {
        return type;
    }

    @Override
    public int getPropertiesSize() {
        return properties.size();
    }

    @Override
    public int getPropertyIndex(String name) {
        int index = properties.indexOf(name);
        if (index < 0) {
            throw new IllegalArgumentException("Unknown field " + name + " on class " + type.getSimpleName());
        }
        return index;
    }

    List<String> names() {
        return properties;
    }
}
