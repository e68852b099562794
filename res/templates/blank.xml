<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="1" mode="l2d">
  <l2d>
    <settings length-unit="mm"/>
    <parts>
      <joint id="1" name="A" x="0" y="0" fixed="true"/>
    </parts>
  </l2d>
</mechwright>
