package dev.spellcourt.table.play;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.spellcourt.dice.Dice;
import dev.spellcourt.rulebook.Action;
import dev.spellcourt.ruling.Approval;
import dev.spellcourt.ruling.Bystanders;
import dev.spellcourt.ruling.Decision;
import dev.spellcourt.ruling.Judge;
import dev.spellcourt.ruling.Request;
import dev.spellcourt.ruling.RuleFailure;
import dev.spellcourt.ruling.Ruling;
import dev.spellcourt.ruling.TableDice;
import dev.spellcourt.schema.BadInput;
import dev.spellcourt.schema.Property;
import dev.spellcourt.table.ActionError;
import dev.spellcourt.table.ActionRequest;
import dev.spellcourt.table.Denied;
import dev.spellcourt.table.EntryHead;
import dev.spellcourt.table.LogEntry;
import dev.spellcourt.table.StillWaiting;
import dev.spellcourt.table.StoredRequest;
import dev.spellcourt.table.Viewer;
import dev.spellcourt.table.access.RulingFailed;
import dev.spellcourt.table.access.TableContext;
import dev.spellcourt.table.access.Visibility;
import dev.spellcourt.table.log.TableLog;
import dev.spellcourt.table.rules.FittedSheets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.lang3.math.NumberUtils;
import org.jspecify.annotations.Nullable;

/** Takes an action as far as it can go, and logs where it got to. No error discards a die that the server has thrown. */
final class ActionStep {
    /** The question to the GM after an error. */
    static final String RETRY = "retry";

    private static final Pattern ANSWER_FIELD = Pattern.compile("(rolls|choices)\\.(.+?)(?:\\[(\\d+)])?");

    private final TableContext context;
    private final FittedSheets sheets;
    private final Action action;
    private final ActionRequest play;
    private final String slot;
    private final LogEntry.@Nullable OfAction resumed;
    /** Whether dice were thrown in an earlier step, so that this one is decided on the sheets of that moment. */
    private final boolean holdsLocks;

    private final Participants participants;

    ActionStep(
            TableContext context,
            FittedSheets sheets,
            ActionRequest play,
            String slot,
            LogEntry.@Nullable OfAction resumed) {
        this.context = context;
        this.sheets = sheets;
        this.action = sheets.book().action(play.action());
        this.play = play;
        this.slot = slot;
        this.resumed = resumed;
        holdsLocks = resumed != null && resumed.hasThrownDice();
        participants = resumed != null && holdsLocks
                ? Participants.asLogged(sheets, resumed, play)
                : Participants.of(sheets, play);
    }

    LogEntry.OfAction run() {
        LogEntry.OfAction entry = play.missingInput(action)
                .filter(input -> !Approval.isDenied(participants.request().toRequest()))
                .<LogEntry.OfAction>map(this::waitForInput)
                .orElseGet(this::rule);
        context.waiting().update(slot, entry);
        return entry;
    }

    /** While another action has locked one of the sheets, only a ruling that needs no further die may go through. */
    private LogEntry.OfAction rule() {
        Optional<StillWaiting> lock =
                holdsLocks ? Optional.empty() : context.waiting().lockOnSheets(participants.seats());
        Request request =
                requestFor(play).toRequest().withDice(play.rolls(), play.rollRest() && lock.isEmpty(), play.seed());
        TableBystanders bystanders = new TableBystanders(sheets, participants.seats());
        TableDice dice = new TableDice(request, roll -> requireOwnDice(roll, bystanders));
        try {
            return context.table().attempt(() -> {
                Decision decision = RulingFailed.marking(
                        action, () -> Judge.decide(sheets.book(), action, request, dice, bystanders));
                Ruling ruling = decision.ruling();
                if (lock.isPresent()
                        && (ruling.needs() instanceof Ruling.Face
                                || (ruling.needs() != null && !ruling.rolls().isEmpty()))) {
                    throw lock.get();
                }
                return log(play, decision, bystanders, null);
            });
        } catch (RulingFailed | Denied | StillWaiting e) {
            RuntimeException error = e instanceof RulingFailed failed ? failed.error() : e;
            if (dice.hasThrown() || (holdsLocks && error instanceof RuleFailure) || isAboutEarlierFaces(error)) {
                return waitAfterError(
                        play.withRolls(requireNonNull(dice.requestWithFaces().rolls())), ActionError.of(error));
            }
            throw e;
        }
    }

    private void requireOwnDice(Dice.Wanted roll, TableBystanders bystanders) {
        Viewer enteredBy = play.enteredBy().get(roll.name());
        if (enteredBy != null
                && !enteredBy.plays(participants.with(bystanders).seats().get(roll.seat()))) {
            throw new BadInput(
                    "rolls." + roll.name(),
                    "is another character's roll, for its player or the GM to enter; \"rollRest\": true has the server throw it");
        }
    }

    /** Faces that were given in an earlier step cannot be taken back, so if they do not fit, they must be asked for again. */
    private boolean isAboutEarlierFaces(RuntimeException error) {
        Matcher answer = ANSWER_FIELD.matcher(error instanceof BadInput bad ? bad.field() : "");
        return resumed != null
                && answer.matches()
                && answer.group(1).equals("rolls")
                && resumed.play()
                        .rolls()
                        .getOrDefault(answer.group(2), List.of())
                        .equals(play.rolls().get(answer.group(2)));
    }

    /** A face or a choice that does not fit is asked for again. Anything else waits for the GM. */
    private LogEntry.OfAction waitAfterError(ActionRequest thrown, ActionError error) {
        Matcher answer = ANSWER_FIELD.matcher(requireNonNullElse(error.field(), ""));
        ActionRequest kept = thrown;
        if (answer.matches()) {
            kept = answer.group(1).equals("rolls")
                    ? withoutNewFaces(thrown, answer.group(2), NumberUtils.toInt(answer.group(3), Integer.MAX_VALUE))
                    : withoutChoice(thrown, answer.group(2));
            TableBystanders bystanders = new TableBystanders(sheets, participants.seats());
            Optional<Decision> asking = rulingThatWaits(kept, bystanders);
            if (asking.isPresent()) {
                return log(kept, asking.get(), bystanders, error);
            }
        }
        Ruling.Choice retry = new Ruling.Choice(
                RETRY,
                "Try again with the same dice, under the table's rules as they are now?",
                Viewer.GM_ID,
                List.of("yes"));
        return logPending(
                kept,
                "An error has stopped %s. It waits for the GM, with its dice.".formatted(play.action()),
                retry,
                kept.rolls(),
                error);
    }

    private Optional<Decision> rulingThatWaits(ActionRequest given, Bystanders bystanders) {
        try {
            Request request = requestFor(given).withRolls(given.rolls()).toRequest();
            return Optional.of(Judge.decide(sheets.book(), action, request, new TableDice(request), bystanders))
                    .filter(decision -> decision.ruling().needs() != null);
        } catch (BadInput | RuleFailure failsAgain) {
            return Optional.empty();
        }
    }

    private ActionRequest withoutNewFaces(ActionRequest given, String roll, int firstWrong) {
        List<Integer> kept = rollsOfEarlierSteps().getOrDefault(roll, List.of()).stream()
                .limit(firstWrong)
                .toList();
        Map<String, List<Integer>> rolls = new LinkedHashMap<>(given.rolls());
        rolls.compute(roll, (same, refused) -> kept.isEmpty() ? null : kept);
        return given.withRolls(rolls);
    }

    static ActionRequest withoutChoice(ActionRequest given, String choice) {
        Map<String, String> choices = new LinkedHashMap<>(given.choices());
        choices.remove(choice);
        return given.withChoices(choices);
    }

    private Map<String, List<Integer>> rollsOfEarlierSteps() {
        return Optional.ofNullable(resumed)
                .map(LogEntry.OfAction::request)
                .map(StoredRequest::rolls)
                .orElse(Map.of());
    }

    private LogEntry.Pending waitForInput(Property input) {
        return logPending(
                play,
                "The GM must give \"%s\" for %s.".formatted(input.name(), play.action()),
                new Ruling.Choice(input.name(), input.doc(), Viewer.GM_ID, List.of(), true, null),
                rollsOfEarlierSteps(),
                null);
    }

    private LogEntry.Pending logPending(
            ActionRequest given,
            String summary,
            Ruling.Choice needs,
            Map<String, List<Integer>> thrown,
            @Nullable ActionError error) {
        LogEntry.Wait wait = new LogEntry.Wait(
                Ruling.Status.AWAITING_CHOICE, summary, sheets.book().version(), needs, thrown);
        // That a rule failed may itself follow from a secret.
        LogEntry.Disclosure disclosure =
                error != null && action.readsSecrets() ? LogEntry.Disclosure.OUTCOME : LogEntry.Disclosure.SUMMARY;
        return context.log()
                .append(
                        new TableLog.Draft(
                                EntryHead.Kind.ACTION,
                                new Visibility(sheets, given).audience(thrown.isEmpty()),
                                summary,
                                sheets.book().version(),
                                resumedId(),
                                List.of(),
                                false),
                        head -> new LogEntry.Pending(
                                head,
                                given,
                                participants.seats(),
                                disclosure,
                                thrown.isEmpty() ? null : requestFor(given).withRolls(thrown),
                                wait,
                                error));
    }

    private LogEntry.Ruled log(
            ActionRequest given, Decision decision, TableBystanders bystanders, @Nullable ActionError error) {
        Ruling ruling = decision.ruling();
        Participants all = new Participants(participants.seats(), requestFor(given)).with(bystanders);
        SheetWriter writer = new SheetWriter(context.table(), holdsLocks);
        if (ruling.status() == Ruling.Status.RESOLVED) {
            all.apply(ruling, sheets, new ThreeWayMerge(), writer);
        }
        // Faces that were given ahead are kept for as long as the action waits.
        Map<String, List<Integer>> faces = new LinkedHashMap<>(ruling.needs() == null ? Map.of() : given.rolls());
        faces.putAll(ruling.rolls());
        return new RulingLog(context, sheets, all)
                .append(EntryHead.Kind.ACTION, given.withRolls(faces), decision, resumedId(), writer.finish(), error);
    }

    private StoredRequest requestFor(ActionRequest given) {
        Map<String, String> choices = new LinkedHashMap<>(given.choices());
        if (given.byPlayer() && context.table().header().trustPlayers()) {
            choices.putIfAbsent(Approval.CHOICE, Approval.YES);
        }
        return participants.request().withAnswers(given.input(), choices);
    }

    private @Nullable String resumedId() {
        return resumed == null ? null : resumed.head().id();
    }
}
