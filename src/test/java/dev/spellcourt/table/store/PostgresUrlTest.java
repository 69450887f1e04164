package dev.spellcourt.table.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.spellcourt.schema.BadInput;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.postgresql.Driver;

class PostgresUrlTest {
    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            postgresql://me:a%2Fb%40c%25@localhost/db password a/b@c%
            postgres://me:a?b#c+d:e$$@localhost:5432/db password a?b#c+d:e$$
            jdbc:postgresql://localhost/db?user=me@home&password=a/b user me@home
            postgresql://localhost/my%20db PGDBNAME 'my db'
            postgresql://[::1]:1,localhost:2/db PGPORT 1,2
            postgresql://localhost/db?sslmode=require&channel_binding=require channelBinding require
            postgresql://localhost/db?connect_timeout=9 connectTimeout 9
            postgresql://localhost/db?application_name=magic ApplicationName magic
            postgresql://localhost/db?target_session_attrs=read-write targetServerType primary
            postgresql://localhost/db?options=-c%20search_path=magic options '-c search_path=magic'
            """)
    void eachPartReachesTheDriver(String text, String property, String value) {
        PostgresUrl url = new PostgresUrl(text);
        assertThat(Driver.parseURL(url.jdbcUrl(), url.properties()).getProperty(property))
                .isEqualTo(value);
        assertThat(url.jdbcUrl()).doesNotContain("@", "?");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ' ', textBlock = """
            postgresql://me:secret/secret@localhost/db %2F
            postgresql://me:12/secret@localhost/db %2F
            postgresql://me:12/secret?secret=secret@localhost/db %2F
            postgresql://me:secret@secret@localhost/db %40
            postgresql://me:secret@secret/secret@localhost/db %40
            postgresql://me:secret@secret?secret@localhost/db 'names no database'
            postgresql://me:secret@secret#secret@localhost/db %40
            postgresql://me:secret%secret@localhost/db %25
            postgresql://me:secret@localhost 'names no database'
            postgresql://me:secret@localhost:99999/db port
            postgresql://localhost/db?password=secret&secret 'number 2'
            postgresql://me:secret@localhost/db?host=secret 'number 1'
            postgresql://me:secret@localhost/db?channel_binding=secret 'disable, prefer, require'
            postgresql://me:secret@localhost/db?connect_timeout=secret 'a number'
            postgresql://me:secret@localhost/db?sslrootcert=system sslfactory
            mysql://me:secret@localhost/db postgresql://
            """)
    void aRefusalSaysWhatToDoAndQuotesNothing(String url, String advice) {
        assertThatThrownBy(() -> new PostgresUrl(url))
                .isInstanceOf(BadInput.class)
                .hasNoCause()
                .hasMessageContaining(advice)
                .hasMessageNotContaining("secret");
    }
}
