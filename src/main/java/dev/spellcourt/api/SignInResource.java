package dev.spellcourt.api;

import dev.spellcourt.table.access.OwnerKey;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.io.IOException;
import java.util.Map;

/** Signs the owner in by the token of a printed link. */
@Path("/api/sign-in")
public final class SignInResource {
    private final OwnerKey owner;

    private record SignIn(String token) {}

    SignInResource(OwnerKey owner) {
        this.owner = owner;
    }

    @POST
    public Response signIn(byte[] body) throws IOException {
        return Responses.of(
                        200,
                        MediaType.APPLICATION_JSON,
                        Map.of("key", owner.keyFor(Body.read(body, SignIn.class).token())))
                .header("Cache-Control", "no-store")
                .build();
    }
}
