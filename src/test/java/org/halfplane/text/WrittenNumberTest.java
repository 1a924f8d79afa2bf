package org.halfplane.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WrittenNumberTest {
    /** Saved models match their categories by this rule. */
    @Test
    void aPlainValueIsADecimalLiteralAndNothingElse() {
        Pattern literal = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?");
        texts("0011259..,-+eE d−")
                .forEach(text -> assertThat(Double.valueOf(WrittenNumber.plainValue(text)))
                        .as(text)
                        .isEqualTo(Double.valueOf(literal.matcher(text).matches() ? text : "NaN")));
    }

    /** A footnote sends the text through the regular expression instead of the scanner. */
    @Test
    void aFootnoteDoesNotChangeEitherReading() {
        texts("00112599.,-")
                .forEach(text -> assertThat(readings(text + "*")).as(text).isEqualTo(readings(text)));
    }

    private static String readings(String text) {
        WrittenNumber number = WrittenNumber.of(text);
        return number == null ? "none" : number.byPoint() + " " + number.byComma() + " " + number.digits();
    }

    private static Stream<String> texts(String alphabet) {
        Random random = new Random(1);
        return Stream.generate(() -> random.ints(random.nextInt(9), 0, alphabet.length())
                        .map(alphabet::charAt)
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                        .toString())
                .limit(20_000);
    }
}
