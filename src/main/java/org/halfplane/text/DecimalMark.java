package org.halfplane.text;

/** The mark before a number's fraction. The other mark may group thousands. */
public enum DecimalMark {
    POINT,
    COMMA
}
