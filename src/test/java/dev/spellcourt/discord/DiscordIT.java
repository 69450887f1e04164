package dev.spellcourt.discord;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import dev.spellcourt.Campaign;
import dev.spellcourt.Served;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The jar's own JDA against a stand-in for Discord. */
class DiscordIT {
    private static final String GM = "11";
    private static final String ILSE = "12";
    private static final String STRANGER = "13";
    private static final String POSTS = "/channels/" + StandIn.CHANNEL + "/messages";
    private static final String TO_GM = "/channels/9" + GM + "/messages";
    private static final String COMMANDS = "/applications/1/guilds/" + StandIn.GUILD + "/commands";
    private static final int EPHEMERAL = 64;

    private final StandIn discord = new StandIn();

    @AfterEach
    void close() {
        discord.close();
    }

    @Test
    void aTableIsPlayedFromAChannel(@TempDir Path folder) throws IOException {
        Campaign table;
        Campaign ilse;
        try (Served server = start(folder)) {
            table = Campaign.of(server, "amar");
            ilse = table.add(
                            "{name: Ilse, aptitude: 9, lores: {heat: 7}, spells: {Sweat: 3}, cultRank: priest, cultStanding: 7}")
                    .table();
            table.add("{name: '@everyone <@11>'}");
            table.post("/characters", "{npc: true, sheet: {name: Spy}}");
            joins(table, ilse);
            castsWithApprovalAndRealDice(table);
            keepsSecrets(table, ilse);
            survivesADroppedConnectionAndA429(table);
        }
        discord.calls.clear();
        try (Served again = start(folder)) {
            assertThat(text(command(ILSE, "sheet")))
                    .contains("**Ilse**", "Sweat 3")
                    .doesNotContainIgnoringCase("standing");
            table.on(again).post("/keys", "{holder: Ilse}");
            assertThat(text(command(ILSE, "sheet"))).contains("/join");
            table.on(again).post("/keys", "{holder: gm}");
            discord.awaitAt(POSTS, post -> text(post).contains("follows no table now"));
            assertThat(discord.sentTo(POSTS)).hasSize(1);
        }
    }

    @Test
    void theGmGivesAnInputByButtonAndThePlayerLearnsWhyItWasRefused(@TempDir Path folder) throws IOException {
        try (Served server = start(folder)) {
            Campaign table = Campaign.of(server, "dark-magic");
            command(GM, "bind", "link", linkOf(table));
            command(
                    ILSE,
                    "join",
                    "link",
                    linkOf(table.add("{name: Ilse, tattoos: [Fire]}").table()));
            command(ILSE, "cast", "spell", "Frie");
            assertThat(text(command(ILSE, "cast", "spell", "Fire"))).contains("/waiting");
            String hard =
                    button(discord.awaitAt(TO_GM, message -> text(message).contains("Given: spell Frie")), "hard");
            press(GM, hard, true);

            assertThat(text(press(GM, hard, true))).contains("has been answered");
            assertThat(text(press(
                            ILSE,
                            button(discord.awaitAt(POSTS, post -> text(post).contains("Refused")), "Why?"),
                            false)))
                    .contains("no tattoo of Frie");
            assertThat(text(command(ILSE, "unbind"))).contains("Only the GM");
            command(GM, "unbind");
            assertThat(text(command(ILSE, "sheet"))).contains("follows no table");
        }
    }

    private Served start(Path folder) throws IOException {
        Served server = new Served(folder, discord.environment());
        await().atMost(Duration.ofSeconds(40))
                .untilAsserted(() -> assertThat(server.log()).contains("Discord: connected"));
        return server;
    }

    private void joins(Campaign table, Campaign ilse) {
        assertThat(text(command(ILSE, "bind", "link", linkOf(ilse)))).contains("Only the GM");
        assertThat(text(command(GM, "bind", "link", linkOf(table)))).contains("follows Thursday");
        assertThat(text(command(ILSE, "join", "link", linkOf(ilse)))).contains("You play Ilse");
        assertThat(text(command(STRANGER, "cast", "spell", "Sweat"))).contains("/join");

        JsonNode commands = discord.awaitAt(COMMANDS, any -> true);
        assertThat(commands.valueStream().map(command -> command.path("name").asText()))
                .contains("cast", "pray", "odds")
                .doesNotContain("harm");
        assertThat(completions("spell")).containsExactly("Sweat");
        assertThat(completions("target")).contains("Ilse").doesNotContain("Spy");
        assertThat(text(reply(discord.interact(
                        discord.newId(),
                        ILSE,
                        2,
                        "{id: '5', type: 1, name: odds, options: [{type: 1, name: cast, options: [{type: 3, name: spell, value: Sweat}]}]}",
                        false))))
                .contains("Success: ", "%");
    }

    private void castsWithApprovalAndRealDice(Campaign table) {
        assertThat(text(command(
                        ILSE,
                        "cast",
                        "spell",
                        "Sweat",
                        "target",
                        "@everyone <@11>",
                        "as",
                        "willing",
                        "own-dice",
                        "true")))
                .contains("waits for the GM's approval");
        String allow = button(discord.awaitAt(TO_GM, message -> text(message).contains("approval")), "yes");
        assertThat(text(press(ILSE, allow, false))).contains("waits for the GM");
        press(GM, allow, true);

        String open = button(discord.awaitAt(POSTS, post -> text(post).contains("Waiting")), "Answer");
        assertThat(text(press(STRANGER, open, false))).contains("/join");
        String five = button(press(ILSE, open, false), "5");
        String id = discord.newId();
        String data = "{component_type: 2, custom_id: '%s'}".formatted(five);
        assertThat(text(reply(discord.interact(id, ILSE, 3, data, false)))).contains("**Success**", "5 (O6)");
        int entries = table.log().size();
        discord.interact(id, ILSE, 3, data, false);
        await().until(() -> discord.sentTo("/webhooks/1/" + id).size() == 2);
        assertThat(table.log()).hasSize(entries);
        assertThat(discord.sentTo("/webhooks/1/" + id).get(1))
                .isEqualTo(discord.sentTo("/webhooks/1/" + id).get(0));
        discord.awaitAt(POSTS, post -> text(post).startsWith("Ilse casts Sweat"));
    }

    private void keepsSecrets(Campaign table, Campaign ilse) {
        table.post(
                "/actions/cast", "{actor: Ilse, private: true, input: {spell: Sweat, level: 3}, rolls: {check: [5]}}");
        table.post("/actions/harm", "{actor: Spy, input: {points: 1}}");
        assertThat(ilse.post("/actions/pray", "{input: {god: Taroc}}").at("/status"))
                .isEqualTo("awaiting-choice");
        discord.awaitAt(TO_GM, message -> text(message).contains("pray waits for the GM"));
        table.post("/waiting/Ilse", "{input: {dr: 12}, seed: 1}");
        discord.awaitAt(TO_GM, message -> text(message).contains("Roll:"));
        table.add("{name: Last}");
        discord.awaitAt(POSTS, post -> text(post).contains("Last"));

        assertThat(discord.sentTo(POSTS)).allSatisfy(post -> {
            assertThat(text(post)).doesNotContain("Spy", "level 3", "@", "Roll:", "aptitude");
            assertThat(post.at("/allowed_mentions/parse")).isEmpty();
        });
    }

    private void survivesADroppedConnectionAndA429(Campaign table) {
        discord.dropTheConnection();
        discord.refusals.set(1);
        table.add("{name: Patient}");
        await().atMost(Duration.ofSeconds(40)).until(() -> discord.resumes.get() > 0);
        discord.awaitAt(POSTS, post -> text(post).contains("Patient"));

        assertThat(discord.refusals).hasValue(0);
        String waiting = table.post("/actions/cast", "{actor: Ilse, input: {spell: Sweat}, rolls: {}}")
                .at("/entry");
        String form =
                "{custom_id: TYPE/%s/%s/0, components: [{type: 18, id: 1, component: {type: 4, id: 2, custom_id: answer, value: '4'}}]}"
                        .formatted(StandIn.CHANNEL, waiting);
        assertThat(text(reply(discord.interact(discord.newId(), ILSE, 5, form, false))))
                .contains("4 (O6)");
        discord.awaitAt(
                POSTS,
                post -> discord.sentTo(POSTS).stream()
                                .filter(one -> text(one).startsWith("Ilse ")
                                        && text(one).contains("Sweat at level 1"))
                                .count()
                        == 2);
        assertThat(discord.sentTo(POSTS))
                .filteredOn(post -> text(post).contains("Patient"))
                .hasSize(1);
        assertThat(text(command(ILSE, "waiting"))).contains("Nothing");
    }

    private static String linkOf(Campaign table) {
        return table.server().address() + "/#/join/" + table.id() + "/" + table.key();
    }

    private JsonNode command(String user, String name, String... options) {
        String given = IntStream.range(0, options.length / 2)
                .mapToObj(i -> "{type: 3, name: %s, value: '%s'}".formatted(options[2 * i], options[2 * i + 1]))
                .collect(Collectors.joining(", "));
        return reply(discord.interact(
                discord.newId(), user, 2, "{id: '5', type: 1, name: %s, options: [%s]}".formatted(name, given), false));
    }

    private JsonNode press(String user, String button, boolean direct) {
        return reply(discord.interact(
                discord.newId(), user, 3, "{component_type: 2, custom_id: '%s'}".formatted(button), direct));
    }

    private List<String> completions(String option) {
        String id = discord.interact(
                discord.newId(),
                ILSE,
                4,
                "{id: '5', type: 1, name: cast, options: [{type: 3, name: %s, value: '', focused: true}]}"
                        .formatted(option),
                false);
        return discord.awaitAt("/interactions/%s/%1$s/callback".formatted(id), any -> true)
                .at("/data/choices")
                .findValuesAsText("value");
    }

    /** Every answer is deferred first, and is private. */
    private JsonNode reply(String id) {
        JsonNode deferral = discord.awaitAt("/interactions/%s/%1$s/callback".formatted(id), any -> true);
        JsonNode reply = discord.awaitAt("/webhooks/1/" + id, any -> true);
        assertThat(List.of(
                        deferral.path("type").asInt(),
                        deferral.at("/data/flags").asInt() & EPHEMERAL,
                        reply.path("flags").asInt() & EPHEMERAL))
                .containsExactly(5, EPHEMERAL, EPHEMERAL);
        return reply;
    }

    private static String text(JsonNode message) {
        return message.path("content").asText();
    }

    private static String button(JsonNode message, String label) {
        return message.findParents("label").stream()
                .filter(button -> button.path("label").asText().equals(label))
                .findFirst()
                .orElseThrow(() -> new AssertionError(message))
                .path("custom_id")
                .asText();
    }
}
