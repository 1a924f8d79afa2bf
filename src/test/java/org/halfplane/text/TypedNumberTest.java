package org.halfplane.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedNumberTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1,5|1.5",
                "−2.5|-2.5",
                "1.234|1.234",
                "0,125|0.125",
                "+.5|0.5",
                "2e-3|0.002",
                "1,234,567|1234567",
                "1,234.5|1234.5"
            })
    void readsANumberThatHasOneMeaning(String typed, double value) {
        assertThat(TypedNumber.parse(" " + typed + " ")).isEqualTo(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "three", "NaN", "1e999", "<5", "5 mg", "5%", "5*", "1 000", "1,2,4", "16,32,128", "1d"})
    void refusesWhatIsNotOneBareNumber(String typed) {
        assertThatThrownBy(() -> TypedNumber.parse(typed))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("is not a number");
    }

    @Test
    void aCommaBeforeThreeDigitsIsRefusedUnlessTheNumberIsACount() {
        assertThatThrownBy(() -> TypedNumber.parse("1,000")).hasMessageContaining("Type 1000, or 1.000");
        assertThat(TypedNumber.parseCount("1,000")).isEqualTo(1000);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0.5, 16, 32", "0.5,16,32", "0.5 16 32", " 0.5; 16 ;32,", "0.5 , 16 ,32"})
    void readsAListWithAnyUsualSeparator(String typed) {
        assertThat(TypedNumber.parseList(typed)).containsExactly(0.5, 16.0, 32.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,5", "1,5; 2,5", "1,5, 3", "1,000", "8,128,256"})
    void aListRefusesCommasThatCouldBeInsideOneNumber(String typed) {
        assertThatThrownBy(() -> TypedNumber.parseList(typed)).hasMessageContaining("one number or a list");
    }
}
