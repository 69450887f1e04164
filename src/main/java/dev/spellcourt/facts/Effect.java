package dev.spellcourt.facts;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Something that lasts, on a character or on a place. Inserting one starts it; deleting it ends it. */
public final class Effect {
    @Stored(value = "What it is called.", required = true)
    private String name = "";

    @Stored("The family that the rules sort it into.")
    private String kind = "";

    @Stored("Its size: a bonus, a penalty or a level.")
    private int amount;

    @Stored("What it means, in words.")
    private @Nullable String text;

    @Stored("The place that bears it, if it is a mark on the world.")
    private @Nullable String place;

    @Stored("The game time at which it starts.")
    private long since;

    @Stored("The game time at which it ends. Without this it lasts until something ends it.")
    private @Nullable Long until;

    @Stored("Whether a rest ends it.")
    private boolean endsAtRest;

    @Stored("Whether players do not see it.")
    private @Nullable Boolean hidden;

    @Stored("The character who caused it.")
    private @Nullable String by;

    @Stored(value = "The characters who bear an effect that is tied to this one.", quiet = true)
    private List<String> targets = List.of();

    @Stored("Effects of one name, from one character and with the same link, end together.")
    private @Nullable Integer link;

    private @Nullable Sheet bearer;
    private boolean here;
    private boolean fresh;
    private @Nullable Effect source;

    private Function<World, @Nullable Span> delay = world -> null;
    private Function<World, @Nullable Span> length = world -> null;

    private Effect() {}

    public static Effect on(Sheet bearer, String name) {
        Effect effect = named(name);
        effect.bearer = bearer.getSeat().sheet();
        return effect;
    }

    public static Effect onThisPlace(String name) {
        Effect effect = named(name);
        effect.here = true;
        return effect;
    }

    private static Effect named(String name) {
        Effect effect = new Effect();
        effect.name = name;
        effect.fresh = true;
        return effect;
    }

    public Effect ofKind(String kind) {
        this.kind = kind;
        return this;
    }

    public Effect worth(int amount) {
        this.amount = amount;
        return this;
    }

    public Effect saying(@Nullable String text) {
        this.text = text;
        return this;
    }

    public Effect startingIn(String span) {
        delay = world -> world.span(span);
        return this;
    }

    /** A span that is missing or not timed delays nothing. */
    public Effect startingIn(@Nullable Span span) {
        delay = world -> span;
        return this;
    }

    public Effect lasting(String span) {
        length = world -> world.span(span);
        return this;
    }

    /** A span that is missing or not timed sets no end. */
    public Effect lasting(@Nullable Span span) {
        length = world -> span;
        return this;
    }

    public Effect untilRest() {
        this.endsAtRest = true;
        return this;
    }

    /** @param identity that of a character, who need not take part */
    public Effect causedBy(String identity) {
        by = identity;
        return this;
    }

    /** It takes the times of an effect that a character bears, if given. It ends with that, and that with the last tied to it. */
    public Effect tiedTo(@Nullable Effect other) {
        if (other != null && (bearer == null || other.bearer == null || !isCalled(other.name))) {
            throw new IllegalArgumentException("only effects of one name on characters can be tied together");
        }
        source = other;
        return this;
    }

    /** Fixes the times and the place of an effect that a rule has just inserted. */
    public void begin(World world) {
        if (source != null) {
            join(source);
            return;
        }
        Span wait = delay.apply(world);
        Span span = length.apply(world);
        since = world.getTime() + (wait == null ? 0 : wait.getSeconds());
        until = span == null || !span.isTimed() ? null : since + span.getSeconds();
        place = here ? world.getPlace() : null;
    }

    private void join(Effect first) {
        Seat owner = requireNonNull(first.bearer).getSeat();
        if (first.targets.isEmpty()) {
            first.link = owner.nextLink();
            first.by = owner.identity();
        }
        first.targets = new ArrayList<>(first.targets);
        first.targets.add(requireNonNull(bearer).getIdentity());
        link = first.link;
        by = first.by;
        since = first.since;
        until = first.until;
        endsAtRest = first.endsAtRest;
        hidden = first.hidden;
    }

    /** Those who bear the other side of its tie; none if it has no tie. */
    public List<String> partners() {
        return link == null || by == null ? List.of() : targets.isEmpty() ? List.of(by) : targets;
    }

    /** Whether others are tied to it, or were until now. */
    public boolean isSource() {
        return link != null && bearer != null && bearer.getIdentity().equals(by);
    }

    public boolean isOtherSideOf(Effect other) {
        return link != null
                && link.equals(other.link)
                && Objects.equals(by, other.by)
                && isCalled(other.name)
                && targets.isEmpty() != other.targets.isEmpty();
    }

    /** The other side of its tie has ended. Gives whether anything is left to it. */
    public boolean outlives(Effect ended) {
        targets = new ArrayList<>(targets);
        targets.remove(requireNonNull(ended.bearer).getIdentity());
        return !targets.isEmpty();
    }

    List<String> targets() {
        return targets;
    }

    int link() {
        return requireNonNullElse(link, 0);
    }

    /** Whether it is a mark on the place where that character is. */
    public boolean isAround(Sheet character) {
        return bearer == null
                && Names.same(requireNonNullElse(place, ""), character.getSeat().location());
    }

    public boolean isHidden() {
        return Boolean.TRUE.equals(hidden);
    }

    public void setHidden(boolean hidden) {
        this.hidden = hidden ? true : null;
    }

    public @Nullable String getBy() {
        return by;
    }

    public void setSince(long since) {
        this.since = since;
    }

    void restOn(@Nullable Sheet bearer) {
        this.bearer = bearer;
    }

    void seenFrom(String viewpoint) {
        here = Names.same(requireNonNullElse(place, ""), viewpoint);
    }

    public boolean isOverAt(long time) {
        return until != null && until <= time;
    }

    public boolean isCalled(String other) {
        return Names.same(name, other);
    }

    public String getName() {
        return name;
    }

    public String getKind() {
        return kind;
    }

    public void setKind(String kind) {
        this.kind = kind;
    }

    public int getAmount() {
        return amount;
    }

    public void setAmount(int amount) {
        this.amount = amount;
    }

    public @Nullable String getText() {
        return text;
    }

    public @Nullable String getPlace() {
        return place;
    }

    public long getSince() {
        return since;
    }

    public @Nullable Long getUntil() {
        return until;
    }

    public void setUntil(@Nullable Long until) {
        this.until = until;
    }

    public boolean isEndsAtRest() {
        return endsAtRest;
    }

    /** Null for a mark on the world. */
    public @Nullable Sheet getBearer() {
        return bearer;
    }

    public boolean isOnActor() {
        return bearer != null && bearer.isActor();
    }

    /** Whether it is a mark on the place where the action happens. */
    public boolean isHere() {
        return here;
    }

    /** Whether this very ruling started it. */
    public boolean isFresh() {
        return fresh;
    }
}
