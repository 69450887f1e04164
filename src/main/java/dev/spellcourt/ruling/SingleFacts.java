package dev.spellcourt.ruling;

import dev.spellcourt.rulebook.Amendment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Where a game expects one of a fact, that of the highest layer stands. */
final class SingleFacts {
    private final List<Findings.Attributed<Object>> standing = new ArrayList<>(4);

    /** Gives the one that must go, which may be the new one itself. */
    Optional<Findings.Attributed<Object>> add(Findings.Attributed<Object> added) {
        for (Findings.Attributed<Object> old : standing) {
            if (old.fact().getClass() == added.fact().getClass()) {
                Findings.Attributed<Object> winner =
                        highest(List.of(old, added), added.fact().getClass().getSimpleName());
                standing.set(standing.indexOf(old), winner);
                return Optional.of(winner.equals(old) ? added : old);
            }
        }
        standing.add(added);
        return Optional.empty();
    }

    void remove(Object fact) {
        standing.removeIf(one -> one.fact().equals(fact));
    }

    /** @throws RuleFailure if the highest layer has given two */
    static <T> Findings.Attributed<T> highest(List<Findings.Attributed<T>> rivals, String what) {
        List<Findings.Attributed<T>> top = ofHighestLayer(rivals);
        if (top.size() > 1) {
            throw new RuleFailure(
                    top.get(1).rule(),
                    "gave a second %s, after \"%s\""
                            .formatted(what, top.get(0).rule().name()),
                    "Let their conditions exclude each other.");
        }
        return top.get(0);
    }

    static <T> List<Findings.Attributed<T>> ofHighestLayer(List<Findings.Attributed<T>> rivals) {
        if (rivals.size() < 2) {
            return rivals;
        }
        int rank = rivals.stream()
                .mapToInt(one -> Amendment.rankOf(one.rule().place()))
                .max()
                .orElseThrow();
        return rivals.stream()
                .filter(one -> Amendment.rankOf(one.rule().place()) == rank)
                .toList();
    }
}
