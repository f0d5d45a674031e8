<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>liege</groupId>
    <artifactId>liege</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>liege-schemas</artifactId>
  <description>The JSON Schemas that define the module format.</description>

  <build>
    <resources>
      <resource>
        <directory>.</directory>
        <targetPath>liege/schemas</targetPath>
        <includes>
          <include>*.schema.json</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
