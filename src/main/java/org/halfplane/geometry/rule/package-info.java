/** Reading a network as a logical rule. */
@org.jspecify.annotations.NullMarked
package org.halfplane.geometry.rule;
