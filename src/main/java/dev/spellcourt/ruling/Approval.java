package dev.spellcourt.ruling;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.node.TextNode;
import dev.spellcourt.facts.NeedsGm;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.OneOf;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The GM's word on a player's action. */
public final class Approval {
    public static final String CHOICE = "approval";
    public static final String YES = "yes";
    private static final String NO = "no";
    private static final OneOf ANSWERS = new OneOf(List.of(YES, NO));

    private final Request request;
    private final Findings findings;
    private final RequestFacts facts;

    Approval(Request request, Findings findings, RequestFacts facts) {
        this.request = request;
        this.findings = findings;
        this.facts = facts;
    }

    /** Empty too if the request is no player's. */
    static Optional<String> answerIn(Request request) {
        String answer = request.circumstances().byPlayer() ? request.choices().get(CHOICE) : null;
        return answer == null
                ? Optional.empty()
                : Optional.of(BadInput.at("choices." + CHOICE, () -> ANSWERS.read(TextNode.valueOf(answer))));
    }

    static boolean isGiven(Request request) {
        return answerIn(request).filter(YES::equals).isPresent();
    }

    public static boolean isDenied(Request request) {
        return answerIn(request).filter(NO::equals).isPresent();
    }

    public static Ruling.Choice question(String words) {
        return new Ruling.Choice(CHOICE, words, "gm", List.of(YES, NO));
    }

    /** The question to the GM, if the action needs an approval that it does not have. */
    Ruling.@Nullable Choice missing() {
        if (!request.circumstances().byPlayer() || isGiven(request)) {
            return null;
        }
        Stream<String> named = IntStream.range(0, request.others().size())
                .filter(i -> request.others().get(i).player())
                .mapToObj(i -> facts.nameOf(i + 1) + " is another player's character");
        String reasons = Stream.concat(
                        named,
                        findings.all(NeedsGm.class).stream()
                                .map(found -> StringUtils.stripEnd(found.fact().reason(), ".")))
                .distinct()
                .collect(joining("; "));
        return reasons.isEmpty() && findings.all(NeedsGm.class).isEmpty()
                ? null
                : question("%s needs the GM's word: %s. May it go on?"
                        .formatted(StringUtils.capitalize(facts.nameOf(0)), reasons));
    }
}
