<?xml version="1.0" encoding="UTF-8"?>
<mechwright version="2" mode="l2d">
  <l2d>
    <settings length-unit="px" pixel-size="0.00625" machine-x="0.01" machine-scale="2"/>
    <parts>
      <joint id="1" name="Hip" fixed="true"/>
      <joint id="2" name="Knee" y="-0.05"/>
      <joint id="3" name="Ankle" y="-0.1"/>
      <link id="4" name="Thigh" a="1" b="2" length="0.05" bone="true" rest-angle="-1.5707963267948966"/>
      <link id="5" name="Shin" a="2" b="3" length="0.05" bone="true"/>
      <group id="6" name="Leg" opacity="0.8" tint="#ffc0a0"/>
      <picture id="7" name="Upper" target="4" image="1" width="0.05" x="0.025" group="6" tint="#8080ff"/>
      <picture id="8" name="Lower" target="5" image="1" width="0.05" x="0.025" group="6"/>
      <limb-target id="9" name="Foot" target="3" side="anticlockwise"/>
      <cut id="10" name="Outline" source="7" slice="8" image="1" joint-x="1" overlap="1.5">
        <corners><corner x="0" y="-2"/><corner x="4" y="-2"/><corner x="4" y="2"/></corners>
      </cut>
      <export-frame id="11" name="Frame" y="-0.04" width="0.12" height="0.16" pivot-y="-0.1" pixels="128"/>
      <clip id="12" name="step" duration="1" stride="0.04" rate="24">
        <tracks>
          <track channel="y"><keys><key value="-0.02"/></keys></track>
          <track target="9" channel="x"><keys><key value="0.01"/><key time="0.5" value="0.01"/></keys></track>
          <track target="9" channel="blend"><keys><key value="1"/></keys></track>
        </tracks>
      </clip>
      <clip id="13" name="hop" duration="0.5" loop="false">
        <tracks>
          <track target="4" channel="scale-x"><keys>
            <key value="1" interpolation="curve" x1="0.4" y1="-0.5"/><key time="0.5" value="0.7"/>
          </keys></track>
          <track target="8" channel="angle" spins="true"><keys><key value="0"/><key time="0.5" value="5"/></keys></track>
          <track target="8" channel="order"><keys><key time="0.25" value="-1"/></keys></track>
        </tracks>
      </clip>
    </parts>
    <script>
      <stack><blocks>
        <when-run/><face side="left"/><fade-to-clip target="12" seconds="0.3"/><clip-speed target="12" speed="2"/>
        <move-by x="0.03"/><play-on-top target="13"/><stop-clip target="12"/>
      </blocks></stack>
    </script>
  </l2d>
  <images><image id="1" data="iVBORw0KGgoAAAANSUhEUgAAAAgAAAAECAYAAACzzX7wAAAAFklEQVR4nGP8////fwY8gAmfJHUUAAAGrAQEAnH6fQAAAABJRU5ErkJggg=="/></images>
</mechwright>
