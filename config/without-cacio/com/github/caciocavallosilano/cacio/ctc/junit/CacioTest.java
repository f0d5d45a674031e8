package com.github.caciocavallosilano.cacio.ctc.junit;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.Disabled;

/** Stands in for Caciocavallo's annotation on the JDKs where loading its virtual screen would fail every such test. */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@Inherited
@Disabled("the virtual screen works only on JDK 17")
public @interface CacioTest {}
