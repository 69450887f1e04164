package dev.spellcourt.api;

/** Counts the bytes that requests hold. One may take half of what the others leave, so large ones never shut out small ones. */
final class MemoryQuota {
    private final long limit;
    private long held;

    MemoryQuota(long limit) {
        this.limit = limit;
    }

    /** Whether one request's share could go from so many bytes to so many. Alone, it always can. */
    synchronized boolean raise(long from, long to) {
        long others = held - from;
        boolean fits = others == 0 || to <= (limit - others) / 2;
        if (fits) {
            held = others + to;
        }
        return fits;
    }

    synchronized void release(long bytes) {
        held -= bytes;
    }
}
