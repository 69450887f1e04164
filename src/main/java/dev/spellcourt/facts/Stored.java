package dev.spellcourt.facts;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a field that travels in requests and rulings. The value describes it in the schema. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
public @interface Stored {
    String value();

    boolean required() default false;

    /** Left out while it is an empty list. */
    boolean quiet() default false;

    /** Whether a declared field of the same name takes its place. */
    boolean hideable() default false;
}
