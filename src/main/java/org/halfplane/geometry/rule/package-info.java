/** Reading a network as a logical rule. */
@NullMarked
package org.halfplane.geometry.rule;

import org.jspecify.annotations.NullMarked;
