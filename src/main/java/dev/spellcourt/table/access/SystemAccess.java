package dev.spellcourt.table.access;

import dev.spellcourt.authoring.LiveRules;
import dev.spellcourt.rulebook.Rulebook;

/** What a caller may have of the server's own systems. Without the owner's key, that is nothing which could show a secret in their files. */
public record SystemAccess(LiveRules liveRules, OwnerKey owner, String key) {
    public boolean isOwner() {
        return !key.isEmpty() && owner.opens(key);
    }

    /** It is not to be shown as it is. */
    public Rulebook inForce(String system) {
        try {
            return liveRules.book(system);
        } catch (LiveRules.NeverWorked e) {
            throw new LiveRules.NeverWorked(FileSecrets.faultsOf(system, liveRules, this::isOwner));
        }
    }

    public RulesView view(Rulebook book) {
        return isOwner() ? RulesView.whole(book) : RulesView.withoutSecrets(book);
    }

    /** @throws Denied if a ruling or the odds of the action could show the caller a secret */
    public Rulebook requireMayRule(Rulebook book, String action) {
        if (FileSecrets.mayShowIn(book, action)) {
            owner.requireForSecrets(key);
        }
        return book;
    }
}
