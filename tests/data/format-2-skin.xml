<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="2" mode="l2d">
  <l2d>
    <parts>
      <joint id="1" name="Hip" fixed="true"/>
      <joint id="2" name="Knee" x="0.04"/>
      <joint id="3" name="Ankle" x="0.08"/>
      <link id="4" name="Thigh" a="1" b="2" length="0.04" bone="true"/>
      <link id="5" name="Shin" a="2" b="3" length="0.04" bone="true"/>
      <picture id="6" name="Leg" target="4" image="1" width="0.08" x="0.04"/>
      <picture id="7" name="Patch" target="4" image="1" width="0.02" x="0.02" clipped-to="6"/>
      <skin id="8" name="Leg skin" target="6">
        <vertices>
          <vertex x="-4" y="-2" b1="4" w1="1"/><vertex x="-4" y="2" b1="4" w1="0.75" b2="5" w2="0.25"/>
          <vertex x="4" y="2" b1="5" w1="1"/><vertex x="4" y="-2" b1="5" w1="1"/>
        </vertices>
        <triangles><triangle a="0" b="1" c="2"/><triangle a="0" b="2" c="3"/></triangles>
      </skin>
      <shape id="9" name="Bulge" target="8"><moves><move vertex="3" y="-1"/></moves></shape>
      <parameter id="10" name="Flex" form="pad" up="0.5" pointer="true"/>
      <clip id="11" name="Poses" duration="2" loop="false" parameter="10" upright="true">
        <tracks><track target="9" channel="blend"><keys>
          <key time="1" value="0" interpolation="linear"/><key time="2" value="1"/>
        </keys></track></tracks>
      </clip>
      <clip id="12" name="kick" duration="1">
        <tracks><track target="10" channel="up"><keys><key value="1"/></keys></track></tracks>
      </clip>
    </parts>
    <script>
      <stack><blocks><when-run/><set-pad target="10" x="0.5" y="-1"/><set-parameter target="10" value="0.25"/></blocks></stack>
    </script>
  </l2d>
  <images><image id="1" data="iVBORw0KGgoAAAANSUhEUgAAAAgAAAAECAYAAACzzX7wAAAAFklEQVR4nGP8////fwY8gAmfJHUUAAAGrAQEAnH6fQAAAABJRU5ErkJggg=="/></images>
</mechwright>
