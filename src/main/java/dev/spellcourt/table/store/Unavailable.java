package dev.spellcourt.table.store;

import org.apache.commons.lang3.exception.ExceptionUtils;

/** The database cannot be read or written just now. */
public final class Unavailable extends RuntimeException {
    private static final long serialVersionUID = 1;

    public Unavailable(Throwable cause) {
        super(
                "The database cannot be used: "
                        + ExceptionUtils.getRootCause(cause).getMessage(),
                cause);
    }
}
